"""The way to the daily puzzle, and what pages show of it besides the game."""

from flask import Blueprint
from flask.typing import ResponseReturnValue

from bullscows.game import Game, daily
from bullscows.players import Expert, guesses_needed
from bullscows.storage import daily_id
from bullscows.web import sharing
from bullscows.web.pages.responses import to_game
from bullscows.web.session import session, zone

blueprint = Blueprint("daily", __name__)


@blueprint.get("/daily")
def show() -> ResponseReturnValue:
    session.renew()
    return to_game(daily_id(daily.today(zone())))


def puzzle_context(game: Game) -> dict[str, object]:
    """The player's date and, once the puzzle is over, its ending."""
    context: dict[str, object] = {"today": daily.today(zone())}
    if game.over:
        results = _results(game)
        context |= {
            "results": results,
            "streaks": session.streaks,
            "wait": _wait(),
            "shared": sharing.daily_result(game, *results),
        }
    return context


def _results(game: Game) -> tuple[str, str]:
    """The person's result and the Expert's, such as "X/7" and "5/7"."""
    board, turns, secret = game.guesser.board, game.rules.turns, game.maker.secret
    assert secret is not None
    mine = len(board.clues) if board.solved else "X"
    return f"{mine}/{turns}", f"{guesses_needed(Expert(game.seed), secret)}/{turns}"


def home_context() -> dict[str, object]:
    """How the daily puzzle stands, for the home page."""
    today = daily.today(zone())
    todays, yesterdays = (
        session.history.entry(daily_id(day)) for day in (today, today - daily.DAY)
    )
    is_unfinished = yesterdays and yesterdays.summary and not yesterdays.summary.result
    return {
        "today": todays.summary if todays else None,
        "unfinished": yesterdays if is_unfinished else None,
        "streak": session.streaks.current,
        "wait": _wait(),
    }


def _wait() -> tuple[int, int]:
    """The hours and minutes until the next puzzle."""
    return divmod(int(daily.until_tomorrow(zone()).total_seconds()) // 60, 60)
