"""A game's own page, and the moves made on it."""

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue

from bullscows.web.session import session

blueprint = Blueprint("play", __name__, url_prefix="/games/<game_id>")


@blueprint.get("")
def show(game_id: str) -> ResponseReturnValue:
    saved = session.games.load_or_404(game_id)
    return render_template("game.html", saved=saved, game=saved.game)
