"""A game's own page, and the moves made on it."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import MultiDict
from werkzeug.http import parse_dict_header

from bullscows import coach
from bullscows.board import smallest_conflict, wrong_scores
from bullscows.game import Due, Game, Mode, Side
from bullscows.players import Computer
from bullscows.rules import Code
from bullscows.storage import SavedGame, StaleGameError
from bullscows.web.forms.moves import MoveForm, move_forms
from bullscows.web.pages.responses import REFUSED, to_game
from bullscows.web.session import session

blueprint = Blueprint("play", __name__, url_prefix="/games/<game_id>")


@blueprint.get("")
def show(game_id: str) -> ResponseReturnValue:
    return _page(session.games.load(game_id))


@blueprint.post("")
def move(game_id: str) -> ResponseReturnValue:
    saved = session.games.load(game_id)
    forms = move_forms(saved.game, request.form)
    if not forms or request.form.get("version") != str(saved.version):
        return _stale_page(saved), REFUSED
    # A form sent with its main field left blank can only be the one for the move that is due.
    sent = next((name for name in forms if name in request.form), next(iter(forms)))
    if (moved := forms[sent].attempt()) is None:
        return _page(saved, forms), REFUSED
    try:
        saved = session.games.save(saved, moved.advance())
    except StaleGameError:
        return _stale_page(session.games.load(game_id)), REFUSED
    if _wants_the_board():
        return _page(saved), {"Preference-Applied": "return=representation"}
    return to_game(game_id)


def _wants_the_board() -> bool:
    """Whether a script sent the move, and needs no redirect and no page around the board."""
    return parse_dict_header(request.headers.get("Prefer", "")).get("return") == "representation"


def _stale_page(saved: SavedGame) -> str:
    # A guess not yet played is worth keeping. A score is not: it was for another guess.
    typed = request.form.get("guess", "")
    kept = MultiDict({} if typed in saved.game.mover.board.guesses else {"guess": typed})
    return _page(saved, move_forms(saved.game, kept), stale=True)


def _page(saved: SavedGame, forms: dict[str, MoveForm] | None = None, stale: bool = False) -> str:
    game = saved.game
    return render_template(
        "play/table.html" if _wants_the_board() else "play/game.html",
        saved=saved,
        game=game,
        forms=forms or move_forms(game, MultiDict()),
        stale=stale,
        **_coaching(game),
    )


def _coaching(game: Game) -> dict[str, object]:
    board, secret = game.mover.board, game.makers[0].secret
    if game.due is not Due.CORRECTION:
        return {"hints": coach.hints_taken(game), "has_hint": coach.has_hint(game)}
    if secret:
        return {"wrong": wrong_scores(board, secret)}
    return {"conflict": smallest_conflict(board)}


@blueprint.app_template_global()
def shown_secret(game: Game, side: Side) -> Code | None:
    """The side's secret, if the person may see it: their own, or anyone's once it is over."""
    return side.secret if game.over or side is game.person else None


@blueprint.app_template_global()
def plays_itself(game: Game) -> bool:
    """Whether the computer has played it to the end, with no guess or score from a person."""
    unattended = all(isinstance(side.player, Computer) for side in game.guessers)
    return game.over and unattended and game.mode is not Mode.HAND_SCORED
