"""The way to the daily puzzle, and what the home page shows of it."""

from flask import Blueprint
from flask.typing import ResponseReturnValue

from bullscows.game import daily
from bullscows.web.pages.responses import to_game
from bullscows.web.result import time_to_wait, unfinished_yesterday
from bullscows.web.session import session, zone

blueprint = Blueprint("daily", __name__)


@blueprint.get("/daily")
def show() -> ResponseReturnValue:
    return to_game(daily.id_of(daily.today(zone())))


def home_context() -> dict[str, object]:
    """How the daily puzzle stands, for the home page."""
    today = daily.today(zone())
    todays = session.history.game(daily.id_of(today))
    return {
        "day": today,
        "today": todays.game if todays else None,
        "unfinished": unfinished_yesterday(),
        "streak": session.streaks.current,
        "wait": time_to_wait(),
    }
