"""The way to the daily puzzle, and what its page shows besides the game."""

from flask import Blueprint, url_for
from flask.typing import ResponseReturnValue

from bullscows.game import Game, daily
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
        address = url_for("daily.show", _external=True, _scheme="https" if is_https() else "http")
        context |= {
            "results": daily.results(game),
            "streaks": session.streaks,
            "wait": divmod(int(daily.until_tomorrow(zone()).total_seconds()) // 60, 60),
            "shared": daily.share_text(game, address),
        }
    return context
