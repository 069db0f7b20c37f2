"""A game's own page, and the moves made on it."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import MultiDict

from bullscows import coach
from bullscows.game.game import Due, Game
from bullscows.storage.games import SavedGame, StaleGameError
from bullscows.web.forms.moves import MoveForm, move_forms
from bullscows.web.pages.responses import form_status, to_game
from bullscows.web.session import session

blueprint = Blueprint("play", __name__, url_prefix="/games/<game_id>")


@blueprint.get("")
def show(game_id: str) -> ResponseReturnValue:
    saved = session.games.load_or_404(game_id)
    return _page(saved, move_forms(saved.game, MultiDict()))


@blueprint.post("")
def move(game_id: str) -> ResponseReturnValue:
    saved = session.games.load_or_404(game_id)
    forms = move_forms(saved.game, request.form)
    if not forms or request.form.get("version") != str(saved.version):
        return _stale_page(saved)
    # A form sent with its main field left blank can only be the one for the move that is due.
    sent = next((name for name in forms if name in request.form), next(iter(forms)))
    if (moved := forms[sent].attempt()) is None:
        return _page(saved, forms)
    try:
        session.games.save(saved, moved.advance())
    except StaleGameError:
        return _stale_page(session.games.load_or_404(game_id))
    return to_game(game_id)


def _stale_page(saved: SavedGame) -> ResponseReturnValue:
    # A guess not yet played is worth keeping. A score is not: it was for another guess.
    typed = request.form.get("guess", "")
    kept = MultiDict({} if typed in saved.game.mover.board.guesses else {"guess": typed})
    return _page(saved, move_forms(saved.game, kept), stale=True)


def _page(saved: SavedGame, forms: dict[str, MoveForm], stale: bool = False) -> ResponseReturnValue:
    game = saved.game
    page = render_template(
        "play/game.html", saved=saved, game=game, forms=forms, stale=stale, **_coaching(game)
    )
    return page, form_status()


def _coaching(game: Game) -> dict[str, object]:
    board, secret = game.board_to_play, game.makers[0].secret
    if game.due is not Due.CORRECTION:
        grades = range(1, game.hints_this_turn + 1)
        return {"hints": [coach.hint(board, grade, game.seed) for grade in grades]}
    if secret:
        return {"wrong": coach.wrong_scores(board, secret)}
    return {"conflict": coach.smallest_conflict(board)}
