"""The way to the daily puzzle, and how it stands for this player."""

from flask import Blueprint
from flask.typing import ResponseReturnValue

from bullscows.game import daily
from bullscows.web.pages.responses import to_game
from bullscows.web.session import session, today, zone

blueprint = Blueprint("daily", __name__)


@blueprint.get("/daily")
def show() -> ResponseReturnValue:
    return to_game(daily.id_of(today()))


def puzzles() -> dict[str, object]:
    """What the home page and a puzzle's result show of today's puzzle, and of yesterday's."""
    todays = session.history.game(daily.id_of(today()))
    yesterdays = session.history.game(daily.id_of(today() - daily.DAY))
    return {
        "day": today(),
        "today": todays.game if todays else None,
        "unfinished": yesterdays.id if yesterdays and not yesterdays.game.over else None,
        "streaks": session.streaks,
        "wait": divmod(int(daily.until_tomorrow(zone()).total_seconds()) // 60, 60),
    }
