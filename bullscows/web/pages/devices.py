"""Sharing one history between browsers: the private link, and the page that it opens."""

from flask import Blueprint, flash, render_template, request
from flask.typing import ResponseReturnValue

from bullscows.game import Streaks
from bullscows.storage import KEY_LETTERS
from bullscows.web.pages.lookup import letters_in
from bullscows.web.pages.responses import form_status, see_other
from bullscows.web.session import session, today
from bullscows.web.shown import sharing

blueprint = Blueprint("devices", __name__)


@blueprint.get("/device")
def show_link() -> ResponseReturnValue:
    if not (key := session.devices.key()):
        return see_other("history.show", _anchor="devices")
    link = sharing.shown_link(sharing.address_of(".join", key=key))
    return render_template("history/device.html", link=link, is_shared=session.devices.is_shared())


@blueprint.post("/device")
def change() -> ResponseReturnValue:
    if "leave" in request.form:
        return _leave("history.show")
    if "renew" in request.form:
        session.devices.renew()
        flash("This is your new link. Only this browser has your history now.")
    elif not session.devices.key():
        session.devices.make_key()
    return see_other(".show_link")


@blueprint.route("/JOIN/<path:key>", methods=["GET", "POST"], endpoint="in_capitals")
@blueprint.route("/join/<path:key>", methods=["GET", "POST"])
def join(key: str) -> ResponseReturnValue:
    key = letters_in(key, KEY_LETTERS)
    if "leave" in request.form:
        return _leave(".join", key=key)
    if request.method == "POST" and session.devices.join(key):
        flash("You have joined. This browser now shares the history.")
        return see_other("history.show")
    if not (owner := session.devices.owner_of(key)):
        return render_template("history/join.html", is_dead=True), 404
    page = render_template(
        "history/join.html",
        is_joined=session.devices.owner() == owner,
        is_shared=session.devices.is_shared(),
        has_link=bool(session.devices.key()),
        games=session.history.count(),
        streak=Streaks.of(session.history.puzzles(joining=owner), today()).current,
    )
    return page, form_status()


def _leave(then: str, **values: str) -> ResponseReturnValue:
    if session.devices.leave():
        flash("This browser has left, and starts afresh. The games stay with the others.")
    return see_other(then, **values)
