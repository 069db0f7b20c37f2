"""The way to the daily puzzle and the past ones, and how they stand for this player."""

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue

from bullscows.game import Streaks, daily
from bullscows.web.pages.responses import to_game
from bullscows.web.session import session, today, zone

blueprint = Blueprint("daily", __name__)


@blueprint.get("/daily")
def show() -> ResponseReturnValue:
    return to_game(daily.id_of(today()))


@blueprint.get("/puzzles")
def past() -> ResponseReturnValue:
    days = daily.past_days(today())
    found = session.history.found_since(days[-1])
    listed = [(daily.id_of(day), day, str(day) in found, found.get(str(day))) for day in days]
    return render_template("history/puzzles.html", days=listed)


def puzzles() -> dict[str, object]:
    """What the home page and a puzzle's result show of today's puzzle, and of yesterday's."""
    todays = session.history.game(daily.id_of(today()))
    begun, yesterday = session.history.puzzles(), today() - daily.DAY
    return {
        "day": today(),
        "today": todays.game if todays else None,
        "unfinished": daily.id_of(yesterday) if begun.get(yesterday, False) is None else None,
        "streaks": Streaks.of(begun, today()),
        "wait": divmod(int(daily.until_tomorrow(zone()).total_seconds()) // 60, 60),
    }
