"""Draws a game's page, for a visit, a move, or a name that was refused."""

from flask import render_template, request
from werkzeug.datastructures import MultiDict

from bullscows.game import Match
from bullscows.storage import SavedGame
from bullscows.web.forms.moves import MoveForm, move_forms
from bullscows.web.forms.nickname import NicknameForm
from bullscows.web.pages.queries import results_of, todays_puzzle
from bullscows.web.session import session, today
from bullscows.web.shown.daily import PuzzleResult, puzzle_result
from bullscows.web.shown.display import display_of
from bullscows.web.shown.result import result_card


def game_page(
    saved: SavedGame,
    forms: dict[str, MoveForm] | None = None,
    stale: bool = False,
    naming: NicknameForm | None = None,
) -> str:
    """The page, with any forms that were sent and refused."""
    match, is_over = saved.match, saved.game.over
    first = session.history.waited_for(match)
    results = None
    if is_over and match.link:
        results = results_of(match, session.challenges.load(match.link))
        naming = naming or NicknameForm(formdata=None, nickname=results.nickname)
    return render_template(
        "play/display.html" if wants_the_board() else "play/game.html",
        saved=saved,
        game=saved.game,
        display=display_of(match, today(), waits_for=first.id if first else None),
        result=result_card(saved, _puzzle_result(match)) if is_over else None,
        results=results,
        naming=naming,
        forms=forms or move_forms(match, MultiDict()),
        stale=stale,
    )


def wants_the_board() -> bool:
    """Whether a script sent the move, and needs no redirect and no page around the board."""
    preferences = request.headers.get("Prefer", "").lower()
    return request.method == "POST" and "return=representation" in preferences


def _puzzle_result(match: Match) -> PuzzleResult | None:
    if not match.puzzle_day:
        return None
    return puzzle_result(match, session.history.puzzles_found_on(), todays_puzzle())
