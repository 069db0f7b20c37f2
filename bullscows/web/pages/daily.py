"""The way to the daily puzzle, and what the home page shows of it."""

from flask import Blueprint
from flask.typing import ResponseReturnValue

from bullscows.game import daily
from bullscows.web.pages.responses import to_game
from bullscows.web.result import time_to_wait
from bullscows.web.session import session, zone

blueprint = Blueprint("daily", __name__)


@blueprint.get("/daily")
def show() -> ResponseReturnValue:
    session.renew()
    return to_game(daily.id_of(daily.today(zone())))


def home_context() -> dict[str, object]:
    """How the daily puzzle stands, for the home page."""
    today = daily.today(zone())
    todays, yesterdays = (
        session.history.entry(daily.id_of(day)) for day in (today, today - daily.DAY)
    )
    is_unfinished = yesterdays and yesterdays.summary and not yesterdays.summary.result
    return {
        "today": todays.summary if todays else None,
        "unfinished": yesterdays if is_unfinished else None,
        "streak": session.streaks.current,
        "wait": time_to_wait(),
    }
