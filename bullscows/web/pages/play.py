"""A game's own page, and the moves made on it."""

from flask import Blueprint, request
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import MultiDict

from bullscows.storage import SavedGame, StaleGameError
from bullscows.web.forms.moves import move_forms
from bullscows.web.pages.game_page import game_page, wants_the_board
from bullscows.web.pages.lookup import game_or_404
from bullscows.web.pages.responses import REFUSED, to_game
from bullscows.web.session import session

blueprint = Blueprint("play", __name__, url_prefix="/games/<game_id>")


@blueprint.get("")
def show(game_id: str) -> ResponseReturnValue:
    return game_page(game_or_404(game_id))


@blueprint.post("")
def move(game_id: str) -> ResponseReturnValue:
    saved = game_or_404(game_id)
    forms = move_forms(saved.match, request.form)
    is_waiting = session.history.waited_for(saved.match) is not None
    if is_waiting or not forms or request.form.get("version") != str(saved.version):
        return _stale_page(saved), REFUSED
    # A form sent with its main field left blank can only be the one for the move that is due.
    sent = next((name for name in forms if name in request.form), next(iter(forms)))
    if (moved := forms[sent].attempt()) is None:
        return game_page(saved, forms), REFUSED
    try:
        saved = session.games.save(saved, moved)
    except StaleGameError:
        return _stale_page(game_or_404(game_id)), REFUSED
    if wants_the_board():
        return game_page(saved), {"Preference-Applied": "return=representation"}
    return to_game(game_id)


def _stale_page(saved: SavedGame) -> str:
    # A guess not yet played is worth keeping. A score is not: it was for another guess.
    typed = request.form.get("guess", "")
    kept = MultiDict({} if typed in saved.game.mover.board.guesses else {"guess": typed})
    return game_page(saved, move_forms(saved.match, kept), stale=True)
