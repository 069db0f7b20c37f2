"""Asks the database for the daily puzzle, and a challenge's results."""

import time

from bullscows.game import Match, Streaks, daily
from bullscows.storage import Link
from bullscows.web.session import MOST_SEEN, session, today, zone
from bullscows.web.shown.daily import Today
from bullscows.web.shown.paging import Paging
from bullscows.web.shown.standings import Results, standings_of

ROWS_ON_A_PAGE = 50

_WEEK_SECONDS = 7 * 24 * 60 * 60


def todays_puzzle() -> Today:
    """How today's puzzle stands for this player, and yesterday's."""
    day = today()
    saved, begun = session.history.game(daily.id_of(day)), session.history.puzzles()
    yesterday = day - daily.DAY
    return Today(
        day,
        game=saved.game if saved else None,
        unfinished=daily.id_of(yesterday) if begun.get(yesterday, False) is None else None,
        streaks=Streaks.of(begun, day),
        wait=divmod(int(daily.until_tomorrow(zone()).total_seconds()) // 60, 60),
    )


def results_of(match: Match, sent: Link | None) -> Results:
    """One page of a link's results. A link that has been pruned takes no more names."""
    assert match.link is not None
    finished, playing = session.challenges.turnout(match.link)
    paging = Paging.asked_for("page", finished, ROWS_ON_A_PAGE)
    friends = session.challenges.finishers(match.link, paging.size, paging.offset)
    names = [sent.nickname] if sent and sent.is_mine else [f.nickname for f in friends if f.is_me]
    nickname = names[0] if sent and names else None
    return Results(match, standings_of(match, sent, friends), paging, finished, playing, nickname)


def unseen_news() -> tuple[str, int] | None:
    """A link of the past week and how many have finished it, if more have than were last seen."""
    news = session.challenges.news(since=time.time() - _WEEK_SECONDS, limit=MOST_SEEN)
    seen = session.seen
    return next(((link, count) for link, count in news if count > seen.get(link, 0)), None)
