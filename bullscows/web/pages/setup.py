"""Pages that start a game."""

import time

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue

from bullscows.game import Match, Origin
from bullscows.players import DUELLISTS, Casual
from bullscows.rules import CLASSIC
from bullscows.web.forms.setup import DuelForm, SoloForm
from bullscows.web.pages.daily import puzzles
from bullscows.web.pages.lookup import finished_game
from bullscows.web.pages.responses import form_status, keep, to_game
from bullscows.web.session import session
from bullscows.web.shown.narration import listing

blueprint = Blueprint("setup", __name__)

_WEEK_SECONDS = 7 * 24 * 60 * 60


@blueprint.route("/", methods=["GET", "POST"])
def duel() -> ResponseReturnValue:
    last = session.history.last_duel() if request.method == "GET" else None
    rival, rules = last or (Casual.kind, CLASSIC.name)
    form = DuelForm(second=request.args.get("second", rival), rules=rules)
    if form.accepted():
        return to_game(keep(Match(form.game())))
    latest = session.history.to_resume()
    page = render_template(
        "setup/duel.html",
        form=form,
        players=DUELLISTS,
        puzzles=puzzles(),
        news=session.challenges.latest_news(since=time.time() - _WEEK_SECONDS),
        resume=listing(latest) if latest else None,
    )
    return page, form_status()


@blueprint.route("/solo", methods=["GET", "POST"], defaults={"binary": False})
@blueprint.route("/binary", methods=["GET", "POST"], defaults={"binary": True})
def solo(binary: bool) -> ResponseReturnValue:
    form = SoloForm()
    if form.accepted():
        return to_game(keep(Match(form.game(binary))))
    page = render_template("setup/solo.html", form=form, binary=binary, players=DUELLISTS)
    return page, form_status()


@blueprint.post("/games/<game_id>/rematch")
def rematch(game_id: str) -> ResponseReturnValue:
    match = finished_game(game_id).match
    return abort(404) if match.origin is Origin.IMPORTED else to_game(keep(match.rematch()))
