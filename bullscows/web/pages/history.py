"""The games that belong to this browser, and the person's results in them."""

from contextlib import suppress
from typing import NamedTuple

from flask import Blueprint, flash, render_template, request
from flask.typing import ResponseReturnValue

from bullscows.arena import saved_ladder
from bullscows.game import Streaks, daily
from bullscows.players import DUELLISTS
from bullscows.rules import PRESETS, Rules
from bullscows.storage import (
    RUN_LENGTH,
    Challenges,
    Figures,
    History,
    Keys,
    SavedGame,
    UnreadableGameError,
)
from bullscows.text import percent
from bullscows.web import identity
from bullscows.web.pages.responses import form_status, see_other
from bullscows.web.session import session, today
from bullscows.web.shown.charts import Bar, histogram
from bullscows.web.shown.narration import Listed, listing
from bullscows.web.shown.paging import Paging

blueprint = Blueprint("history", __name__)

GAMES_ON_A_PAGE = 10
LINKS_ON_A_PAGE = 5
_WITHIN = (5, 6, 7)


class Part(NamedTuple):
    """The games under one set of rules, either with hints or without."""

    assisted: bool
    figures: Figures
    bars: list[Bar]


class SetAside(NamedTuple):
    """What this browser had before it signed in."""

    games: int
    links: int
    is_shared: bool
    is_offered: bool
    streak: int  # If they were added.


@blueprint.get("/history")
def show(refusal: str = "") -> ResponseReturnValue:
    history, challenges, streaks = session.history, session.challenges, session.streaks
    unfinished = "unfinished" in request.args
    games = Paging.asked_for("page", history.count(unfinished), GAMES_ON_A_PAGE)
    links = Paging.asked_for("links", challenges.count_sent(), LINKS_ON_A_PAGE)
    sent = challenges.sent(links.size, links.offset)
    newest = history.newest(games.size, games.offset, unfinished)
    entries = [_listed(*game) for game in newest.items()]
    latest, before = history.progress()
    page = render_template(
        "history/history.html",
        refusal=refusal,
        streaks=streaks,
        in_streaks={daily.id_of(day): length for day, length in streaks.lengths.items()},
        panels=_panels(history.figures()),
        players=DUELLISTS,
        progress=_progress(latest, before),
        to_come=0 if before else RUN_LENGTH + 1 - len(latest),
        within=_WITHIN,
        sent=[(link, challenges.turnout(link.id)[0]) for link in sent],
        links=links,
        entries=entries,
        some_are_kept=any(why_kept for _, why_kept in entries),
        games=games,
        unfinished=1 if unfinished else None,
        is_signed_in=bool(session.earlier),
        aside=_set_aside(),
    )
    return page, form_status()


@blueprint.post("/history")
def add() -> ResponseReturnValue:
    if not session.earlier or not _set_aside():
        return show("No games are set aside in this browser.")
    if not identity.signed_in_lately():
        limit = f"Games can be added for {identity.MINUTES_TO_ADD} minutes after you sign in."
        return show(f"Nothing was added. {limit} Sign out, and then in again.")
    if not session.history_keys.add(session.earlier):
        return show("Nothing was added, since those games have been opened in another browser.")
    flash("The games have been added.")
    return see_other(".show")


@blueprint.post("/games/<game_id>/delete")
def delete(game_id: str) -> ResponseReturnValue:
    _, why_kept = _listed(game_id, session.history.game(game_id))
    if why_kept:
        return show(why_kept)
    session.games.delete(game_id)
    page, unfinished = request.args.get("page", type=int), request.args.get("unfinished")
    return see_other(".show", page=page, unfinished=unfinished, _anchor="games")


def _set_aside() -> SetAside | None:
    if not (earlier := session.earlier):
        return None
    games = History(session.database, earlier).count()
    links = Challenges(session.database, earlier).count_sent()
    if not games and not links:
        return None
    is_shared = Keys(session.database, earlier).is_shared()
    streaks = Streaks.of(session.history.puzzles(adding=earlier), today())
    is_offered = identity.signed_in_lately() and not is_shared
    return SetAside(games, links, is_shared, is_offered, streaks.current)


def _listed(game_id: str, saved: SavedGame | None) -> tuple[Listed, str]:
    """A game's line in the list, and why it cannot be deleted yet, if it cannot."""
    if not saved:
        return Listed(game_id), ""
    if saved.match.puzzle_day in daily.kept_days():
        return listing(saved), "You get one attempt, so a recent puzzle cannot be deleted."
    with suppress(UnreadableGameError):
        if saved.match.link and (sent := session.challenges.load(saved.match.link)):
            why_kept = "You get one attempt, so it cannot be deleted while its link works."
            return listing(saved, sent.nickname), why_kept
    return listing(saved), ""


def _progress(latest: list[int], before: list[int]) -> list[tuple[str, list[str]]]:
    """How many codes the person and each AI find within five, six and seven guesses."""
    runs = {f"Your last {len(latest)}": latest, f"The {len(before)} before": before}
    shares = {
        name: [sum(0 < turn <= most for turn in run) / len(run) for most in _WITHIN]
        for name, run in runs.items()
        if len(run) > 1  # One game says nothing.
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
