"""Pages that start a game."""

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue

from bullscows.game import Game
from bullscows.players import DUELLISTS
from bullscows.rules import BINARY, CLASSIC, Rules
from bullscows.web.pages.responses import form_status, to_game
from bullscows.web.session import session
from bullscows.web.setup_forms import DuelForm, SoloForm

blueprint = Blueprint("setup", __name__)


@blueprint.route("/", methods=["GET", "POST"])
def duel() -> ResponseReturnValue:
    form = DuelForm()
    if form.accepted():
        return _start(form.game())
    return render_template("duel.html", form=form, players=DUELLISTS), form_status()


@blueprint.route("/solo", methods=["GET", "POST"], defaults={"rules": CLASSIC})
@blueprint.route("/binary", methods=["GET", "POST"], defaults={"rules": BINARY})
def solo(rules: Rules) -> ResponseReturnValue:
    form = SoloForm()
    if form.accepted():
        return _start(form.game(rules))
    return render_template("solo.html", form=form, rules=rules, players=DUELLISTS), form_status()


def _start(game: Game) -> ResponseReturnValue:
    session.renew()
    return to_game(session.games.add(game.advance()))
