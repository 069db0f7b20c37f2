"""The games that belong to this browser, and the person's results in them."""

from math import ceil

from flask import Blueprint, render_template, request, url_for
from flask.typing import ResponseReturnValue

from bullscows.game import IllegalMoveError, daily
from bullscows.storage import SavedGame, UnreadableGame, can_delete, results
from bullscows.web.charts import histogram
from bullscows.web.pages.responses import form_status, see_other
from bullscows.web.session import session

blueprint = Blueprint("history", __name__)

GAMES_ON_A_PAGE = 10


@blueprint.get("/history")
def show(refusal: str = "") -> ResponseReturnValue:
    entries = session.games.newest_first()
    figures = _figures([entry for entry in entries if isinstance(entry, SavedGame)])
    page = render_template(
        "history/history.html", refusal=refusal, can_delete=can_delete, **figures, **_paged(entries)
    )
    return page, form_status()


@blueprint.post("/games/<game_id>/delete")
def delete(game_id: str) -> ResponseReturnValue:
    try:
        session.games.delete(game_id)
    except IllegalMoveError as error:
        return show(str(error))
    return see_other(url_for(".show", page=request.args.get("page", type=int)))


def _figures(games: list[SavedGame]) -> dict[str, object]:
    tallies = {
        name: results((saved.game for saved in games), assisted)
        for name, assisted in (("Without hints", False), ("Assisted", True))
    }
    return {
        "streak": daily.streak(
            {saved.game.day: saved.game for saved in games if saved.game.day}, daily.today()
        ),
        "results": [
            (name, tally, histogram(tally.found_on[:-1], tally.found_on[-1]))
            for name, tally in tallies.items()
            if tally.games
        ],
    }


def _paged(entries: list[SavedGame | UnreadableGame]) -> dict[str, object]:
    pages = max(1, ceil(len(entries) / GAMES_ON_A_PAGE))
    page = min(max(1, request.args.get("page", 1, type=int)), pages)
    return {
        "entries": entries[(page - 1) * GAMES_ON_A_PAGE : page * GAMES_ON_A_PAGE],
        "page": page,
        "pages": pages,
        "newer": page - 1,
        "older": page + 1 if page < pages else None,
    }
