"""The games that belong to this browser, and the person's results in them."""

from contextlib import suppress
from math import ceil
from typing import NamedTuple

from flask import Blueprint, render_template, request, url_for
from flask.typing import ResponseReturnValue

from bullscows.arena import saved_ladder
from bullscows.game import challenge, daily
from bullscows.players import DUELLISTS
from bullscows.rules import PRESETS, Rules
from bullscows.storage import Figures, UnreadableGameError
from bullscows.text import percent
from bullscows.web.charts import Bar, histogram
from bullscows.web.narration import listing
from bullscows.web.pages.responses import form_status, see_other
from bullscows.web.session import session

blueprint = Blueprint("history", __name__)

GAMES_ON_A_PAGE = 10
_WITHIN = (5, 6, 7)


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
        in_streaks={daily.id_of(day): length for day, length in streaks.lengths.items()},
        panels=_panels(session.history.figures()),
        players=DUELLISTS,
        progress=_progress(),
        within=_WITHIN,
        sent=session.challenges.sent(),
        has_private_link=bool(session.devices.key()),
        **_paged(unfinished="unfinished" in request.args),
    )
    return page, form_status()


@blueprint.post("/games/<game_id>/delete")
def delete(game_id: str) -> ResponseReturnValue:
    if reason := _why_kept(game_id):
        return show(reason)
    session.games.delete(game_id)
    page, unfinished = request.args.get("page", type=int), request.args.get("unfinished")
    return see_other(url_for(".show", page=page, unfinished=unfinished, _anchor="games"))


def _why_kept(game_id: str) -> str:
    """Why a game cannot be deleted yet, or nothing if it can. Everyone gets one attempt."""
    if daily.must_keep(game_id):
        return "It cannot be deleted until its day is over everywhere: you get one attempt."
    if session.challenges.must_keep(game_id):
        return "It cannot be deleted while its link works: you get one attempt."
    return ""


def _sender_of(game_id: str) -> str:
    with suppress(UnreadableGameError):
        if sent := session.challenges.load(challenge.link_of(game_id) or ""):
            return sent.nickname
    return ""


def _progress() -> list[tuple[str, list[str]]]:
    """How many codes the person and each AI find within five, six and seven guesses."""
    latest, before = session.history.progress()
    runs = {f"Your last {len(latest)}": latest, f"The {len(before)} before": before}
    shares = {
        name: [sum(0 < turn <= most for turn in run) / len(run) for most in _WITHIN]
        for name, run in runs.items()
        if run
    }
    for rung in saved_ladder() if shares else ():
        if rung.games:
            shares[rung.name] = [sum(rung.found_on[:most]) for most in _WITHIN]
    return [(name, list(map(percent, row))) for name, row in shares.items()]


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
    entries = session.history.newest(GAMES_ON_A_PAGE, (page - 1) * GAMES_ON_A_PAGE, unfinished)
    return {
        "entries": [
            (listing(entry, _sender_of(entry.id)), _why_kept(entry.id)) for entry in entries
        ],
        "unfinished": 1 if unfinished else None,
        "page": page,
        "pages": pages,
        "newer": page - 1,
        "older": page + 1 if page < pages else None,
    }
