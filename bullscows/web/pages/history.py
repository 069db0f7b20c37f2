"""The games that belong to this browser, and the person's results in them."""

from math import ceil
from typing import NamedTuple

from flask import Blueprint, render_template, request, url_for
from flask.typing import ResponseReturnValue

from bullscows.arena import saved_ladder
from bullscows.players import DUELLISTS
from bullscows.rules import PRESETS, Rules
from bullscows.storage import Figures, OneAttemptError, daily_id
from bullscows.web.charts import Bar, histogram
from bullscows.web.pages.responses import form_status, see_other
from bullscows.web.session import session

blueprint = Blueprint("history", __name__)

GAMES_ON_A_PAGE = 10


class Part(NamedTuple):
    """The games under one set of rules, either with hints or without."""

    assisted: bool
    figures: Figures
    bars: list[Bar]


@blueprint.get("/history")
def show(refusal: str = "") -> ResponseReturnValue:
    streaks = session.streaks
    page = render_template(
        "history/history.html",
        refusal=refusal,
        streaks=streaks,
        in_streaks={daily_id(day): length for day, length in streaks.lengths.items()},
        panels=_panels(session.history.figures()),
        players=DUELLISTS,
        why_kept=session.games.why_kept,
        progress=session.history.progress(),
        rungs=[rung for rung in saved_ladder() if rung.games],
        **_paged(unfinished="unfinished" in request.args),
    )
    return page, form_status()


@blueprint.post("/games/<game_id>/delete")
def delete(game_id: str) -> ResponseReturnValue:
    try:
        session.games.delete(game_id)
    except OneAttemptError as error:
        return show(str(error))
    page, unfinished = request.args.get("page", type=int), request.args.get("unfinished")
    return see_other(url_for(".show", page=page, unfinished=unfinished, _anchor="games"))


def _panels(figures: dict[tuple[str, bool], Figures]) -> dict[Rules, list[Part]]:
    panels: dict[Rules, list[Part]] = {}
    for name, rules in PRESETS.items():
        for assisted in False, True:
            if these := figures.get((name, assisted)):
                missed, *found = (these.found_on[turn] for turn in range(rules.turns + 1))
                panels.setdefault(rules, []).append(Part(assisted, these, histogram(found, missed)))
    return panels


def _paged(unfinished: bool) -> dict[str, object]:
    pages = max(1, ceil(session.history.count(unfinished) / GAMES_ON_A_PAGE))
    page = min(max(1, request.args.get("page", 1, type=int)), pages)
    return {
        "entries": session.history.newest(
            GAMES_ON_A_PAGE, (page - 1) * GAMES_ON_A_PAGE, unfinished
        ),
        "unfinished": 1 if unfinished else None,
        "page": page,
        "pages": pages,
        "newer": page - 1,
        "older": page + 1 if page < pages else None,
    }
