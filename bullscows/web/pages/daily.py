"""The way to the daily puzzle, and what its page shows besides the game."""

from flask import Blueprint, url_for
from flask.typing import ResponseReturnValue

from bullscows.game import Game, daily
from bullscows.players import Expert, guesses_needed
from bullscows.storage import daily_id
from bullscows.web.pages.responses import to_game
from bullscows.web.session import is_https, session, zone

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
            "wait": divmod(int(daily.until_tomorrow(zone()).total_seconds()) // 60, 60),
            "shared": _share_text(game, *results),
        }
    return context


def _results(game: Game) -> tuple[str, str]:
    """The person's result and the Expert's, such as "X/7" and "5/7"."""
    board, turns, secret = game.guesser.board, game.rules.turns, game.maker.secret
    assert secret is not None
    mine = len(board.clues) if board.solved else "X"
    return f"{mine}/{turns}", f"{guesses_needed(Expert(game.seed), secret)}/{turns}"


def _share_text(game: Game, mine: str, experts: str) -> str:
    """A few lines that show the scores, and no digit of any guess."""
    heading = f"Bulls & Cows {game.day}: {mine}{', assisted' if game.hints else ''}"
    rows = [
        ("🐂" * bulls + "🐄" * cows).ljust(game.rules.length, "⬜")
        for _, (bulls, cows) in game.guesser.board.clues
    ]
    address = url_for("daily.show", _external=True, _scheme="https" if is_https() else "http")
    return "\n".join([heading, *rows, f"The Expert: {experts}", address])
