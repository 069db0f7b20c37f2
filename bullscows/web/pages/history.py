"""The games that belong to this browser, and the person's results in them."""

from math import ceil

from flask import Blueprint, render_template, request, url_for
from flask.typing import ResponseReturnValue

from bullscows import daily
from bullscows.results import results
from bullscows.web.charts import histogram
from bullscows.web.pages.responses import form_status, see_other
from bullscows.web.session import SavedGame, daily_id, session

blueprint = Blueprint("history", __name__)

GAMES_ON_A_PAGE = 10


@blueprint.get("/history")
def show() -> ResponseReturnValue:
    return _page()


@blueprint.post("/games/<game_id>/delete")
def delete(game_id: str) -> ResponseReturnValue:
    if game_id == daily_id(daily.today()):
        return _page("Today’s puzzle cannot be deleted until tomorrow: everyone gets one attempt.")
    session.games.delete(game_id)
    return see_other(url_for(".show", page=request.args.get("page", type=int)))


def _page(refusal: str = "") -> ResponseReturnValue:
    entries = session.games.newest_first()
    readable = [entry for entry in entries if isinstance(entry, SavedGame)]
    pages = range(1, max(1, ceil(len(entries) / GAMES_ON_A_PAGE)) + 1)
    number = min(max(1, request.args.get("page", 1, type=int)), len(pages))
    plain, assisted = (
        results((saved.game for saved in readable), hints) for hints in (False, True)
    )
    page = render_template(
        "history.html",
        entries=entries[(number - 1) * GAMES_ON_A_PAGE :][:GAMES_ON_A_PAGE],
        page=number,
        pages=len(pages),
        newer=number - 1,
        older=number + 1 if number < len(pages) else None,
        results=[
            (name, counted, histogram(counted.found_on, "missed"))
            for name, counted in (("Without hints", plain), ("Assisted", assisted))
            if counted.games
        ],
        streak=daily.streak({saved.day for saved in readable if saved.game.winner}, daily.today()),
        todays_id=daily_id(daily.today()),
        refusal=refusal,
    )
    return page, form_status()
