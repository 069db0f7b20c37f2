"""Sharing one history between browsers: its key, and signing in and out."""

from textwrap import wrap

from flask import Blueprint, flash, render_template, request
from flask.typing import ResponseReturnValue

from bullscows.storage import History
from bullscows.web import identity
from bullscows.web.forms.keys import SignInForm
from bullscows.web.pages.responses import form_status, see_other
from bullscows.web.session import session

blueprint = Blueprint("devices", __name__)

_KEY_CHANGED = "Nothing was done, since the key has changed. Note this one, and then try again."
_WRONG_KEY = "That key opens no history. Check each letter. It stops working once it is changed."
_SPENT_LINK = "That link no longer works. Use the key, which a device with your games can show."


@blueprint.get("/device")
def show_key(refusal: str = "") -> ResponseReturnValue:
    if not (key := session.history_keys.key()):
        return see_other("history.show", _anchor="devices")
    page = render_template(
        "history/device.html",
        key=key,
        spaced_key=" ".join(wrap(key, 4)),
        is_leaving="leaving" in request.args,
        has_aside=bool(session.earlier and History(session.database, session.earlier).count()),
        refusal=refusal,
    )
    return page, form_status()


@blueprint.post("/device")
def change() -> ResponseReturnValue:
    shown = request.form.get("shown", "")
    if "leave" in request.form:
        return _sign_out(shown)
    if "renew" in request.form:
        return _change_key(shown)
    session.history_keys.make_key()
    return see_other(".show_key", leaving="y" if request.form.get("device") == "leaving" else None)


def _sign_out(shown: str) -> ResponseReturnValue:
    if not session.history_keys.sign_out(shown):
        return _refuse_stale_form()
    was_signed_in = bool(session.earlier)
    identity.settle()
    flash("You are signed out.")
    if was_signed_in and session.history.count():
        flash("These games were in this browser before you signed in.")
    return see_other("history.show")


def _change_key(shown: str) -> ResponseReturnValue:
    if not session.history_keys.change_key(shown):
        return _refuse_stale_form()
    flash("This is your new key. The old one has stopped, and other browsers are signed out.")
    return see_other(".show_key")


def _refuse_stale_form() -> ResponseReturnValue:
    session.history_keys.make_key()  # The form may be from when there was only a private link.
    return show_key(_KEY_CHANGED)


@blueprint.route("/sign-in", methods=["GET", "POST"])
def sign_in() -> ResponseReturnValue:
    form = SignInForm()
    # A cookie has room for one history that is set aside, so a second sign-in would lose it.
    if not session.earlier and form.accepted():
        if browser := session.history_keys.sign_in(form.stored_key):
            return _welcome(browser, form.is_link)
        form.key.errors = [_SPENT_LINK if form.is_link else _WRONG_KEY]
    page = render_template("history/sign-in.html", form=form, is_signed_in=bool(session.earlier))
    return page, form_status()


def _welcome(browser: str, by_link: bool) -> ResponseReturnValue:
    if browser == session.browser:
        flash("This browser has that history already.")
    else:
        identity.sign_in_as(browser)
        flash("You are signed in.")
    if not by_link:
        return see_other("history.show")
    flash("Your link has now stopped working. Keep this key in its place.")
    return see_other(".show_key")


@blueprint.get("/JOIN/<path:_link>", endpoint="in_capitals")
@blueprint.get("/join/<path:_link>")
def saved_link(_link: str) -> ResponseReturnValue:
    flash("Private links have become keys. If you saved yours, paste it in place of a key.")
    return see_other(".sign_in")
