"""The way to the daily puzzle and the past ones."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from bullscows.game import daily
from bullscows.web.pages.responses import to_game
from bullscows.web.session import session, today

blueprint = Blueprint("daily", __name__)


@blueprint.get("/daily")
def show() -> ResponseReturnValue:
    # Until a script has told the time zone, the day is a guess. The anchor lets it ask again.
    return to_game(daily.id_of(today()), None if "zone" in request.cookies else "guessed-day")


@blueprint.get("/puzzles")
def past() -> ResponseReturnValue:
    days = daily.past_days(today())
    found = session.history.found_since(days[-1])
    listed = [(daily.id_of(day), day, str(day) in found, found.get(str(day))) for day in days]
    return render_template("history/puzzles.html", days=listed)
