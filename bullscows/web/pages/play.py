"""A game's own page, and the moves made on it."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import MultiDict

from bullscows.storage import SavedGame, StaleGameError
from bullscows.web.forms.moves import MoveForm, move_forms
from bullscows.web.pages.challenge import results_of
from bullscows.web.pages.daily import puzzles
from bullscows.web.pages.lookup import game_or_404
from bullscows.web.pages.responses import REFUSED, to_game
from bullscows.web.session import session, today
from bullscows.web.shown.display import display_of
from bullscows.web.shown.result import result_card

blueprint = Blueprint("play", __name__, url_prefix="/games/<game_id>")


@blueprint.get("")
def show(game_id: str) -> ResponseReturnValue:
    return _page(game_or_404(game_id))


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
        return _page(saved, forms), REFUSED
    try:
        saved = session.games.save(saved, moved)
    except StaleGameError:
        return _stale_page(game_or_404(game_id)), REFUSED
    if _wants_the_board():
        return _page(saved), {"Preference-Applied": "return=representation"}
    return to_game(game_id)


def _wants_the_board() -> bool:
    """Whether a script sent the move, and needs no redirect and no page around the board."""
    preferences = request.headers.get("Prefer", "").lower()
    return request.method == "POST" and "return=representation" in preferences


def _stale_page(saved: SavedGame) -> str:
    # A guess not yet played is worth keeping. A score is not: it was for another guess.
    typed = request.form.get("guess", "")
    kept = MultiDict({} if typed in saved.game.mover.board.guesses else {"guess": typed})
    return _page(saved, move_forms(saved.match, kept), stale=True)


def _page(saved: SavedGame, forms: dict[str, MoveForm] | None = None, stale: bool = False) -> str:
    match, is_over = saved.match, saved.game.over
    sent = session.challenges.load(match.link) if is_over and match.link else None
    first = session.history.waited_for(match)
    return render_template(
        "play/display.html" if _wants_the_board() else "play/game.html",
        saved=saved,
        game=saved.game,
        display=display_of(match, today(), waits_for=first.id if first else None),
        result=result_card(saved) if is_over else None,
        results=results_of(match, sent) if is_over and match.link else None,
        puzzles=puzzles() if is_over and match.puzzle_day else None,
        forms=forms or move_forms(match, MultiDict()),
        stale=stale,
    )
