"""Sharing one history between browsers: the private link, and the page that it opens."""

from flask import Blueprint, render_template, request, url_for
from flask.typing import ResponseReturnValue

from bullscows.storage import KEY_LETTERS, History
from bullscows.web import sharing
from bullscows.web.lookup import letters_in
from bullscows.web.pages.responses import see_other
from bullscows.web.session import session

blueprint = Blueprint("devices", __name__)


@blueprint.post("/device")
def make_link() -> ResponseReturnValue:
    session.devices.make_key()
    return see_other(url_for(".show_link"))


@blueprint.get("/device")
def show_link() -> ResponseReturnValue:
    if not (key := session.devices.key()):
        return see_other(url_for("history.show", _anchor="devices"))
    link = sharing.shown_link(sharing.address_of(".join", key=key))
    return render_template("history/device.html", link=link)


@blueprint.route("/JOIN/<path:key>", methods=["GET", "POST"], endpoint="in_capitals")
@blueprint.route("/join/<path:key>", methods=["GET", "POST"])
def join(key: str) -> ResponseReturnValue:
    key = letters_in(key, KEY_LETTERS)
    if not (owner := session.devices.owner_of(key)):
        return render_template("history/join.html", is_dead=True), 404
    if request.method == "POST":
        session.devices.join(key)
        return see_other(url_for("history.show"))
    return render_template(
        "history/join.html",
        is_joined=session.devices.owner() == owner,
        here=session.history.count(),
        there=History(session.database, owner).count(),
    )
