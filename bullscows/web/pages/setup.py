"""Pages that start a game."""

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue

from bullscows.game import Match, Origin
from bullscows.players import DUELLISTS, Casual
from bullscows.rules import CLASSIC
from bullscows.web.forms.setup import DuelForm, SoloForm
from bullscows.web.pages.lookup import finished_game
from bullscows.web.pages.queries import todays_puzzle, unseen_news
from bullscows.web.pages.responses import form_status, to_game
from bullscows.web.session import session
from bullscows.web.shown.narration import listing

blueprint = Blueprint("setup", __name__)


@blueprint.route("/", methods=["GET", "POST"])
def duel() -> ResponseReturnValue:
    last = session.history.last_duel() if request.method == "GET" else None
    rival, rules = last or (Casual.kind, CLASSIC.name)
    form = DuelForm(second=request.args.get("second", rival), rules=rules)
    if form.accepted():
        return to_game(session.games.add(Match(form.game()).advance()))
    latest = session.history.to_resume()
    page = render_template(
        "setup/duel.html",
        form=form,
        players=DUELLISTS,
        puzzle=todays_puzzle(),
        news=unseen_news(),
        resume=listing(latest) if latest else None,
    )
    return page, form_status()


@blueprint.route("/solo", methods=["GET", "POST"], defaults={"binary": False})
@blueprint.route("/binary", methods=["GET", "POST"], defaults={"binary": True})
def solo(binary: bool) -> ResponseReturnValue:
    form = SoloForm()
    if form.accepted():
        return to_game(session.games.add(Match(form.game(binary)).advance()))
    page = render_template("setup/solo.html", form=form, binary=binary, players=DUELLISTS)
    return page, form_status()


@blueprint.post("/games/<game_id>/rematch")
def rematch(game_id: str) -> ResponseReturnValue:
    match = finished_game(game_id).match
    if match.origin is Origin.IMPORTED:
        abort(404)
    return to_game(session.games.add(match.rematch().advance()))
