"""Challenge links, and how everyone did on them. An attempt is a game that names its link."""

import time
from contextlib import suppress
from datetime import datetime
from typing import Any, NamedTuple

import sqlalchemy as sql

from bullscows.game import Attempt, Match, challenge
from bullscows.storage.database import AsBrowser
from bullscows.storage.record import UnreadableGameError, read_record, write_record
from bullscows.storage.tables import OWNED, OWNER, UNFINISHED, challenges, games, moment

_SENT = challenges.c.owner == OWNER
_LINKS = sql.select(*challenges.c["id", "record", "nickname", "created"], _SENT.label("is_mine"))
_FINISHERS = sql.select(*games.c["record", "nickname"], OWNED.label("is_me")).where(~UNFINISHED)
_BEST_FIRST = games.c.found_on == 0, games.c.found_on, games.c.assisted, games.c.updated


class Link(NamedTuple):
    """A challenge as it was sent."""

    id: str
    match: Match
    nickname: str  # Its sender's.
    created: datetime | None
    is_mine: bool


class Finisher(NamedTuple):
    """Someone whose attempt is over."""

    attempt: Attempt
    nickname: str
    is_me: bool


class Challenges(AsBrowser):
    """Everyone's challenges, as one player sees them."""

    def add(self, match: Match) -> str:
        """Keep the game that friends are to play, unless it has been sent, and return its link."""
        row = {"id": match.link, "record": write_record(match), "created": time.time()}
        self.insert(challenges, row)
        return str(match.link)

    def load(self, link: str) -> Link | None:
        """The challenge, if its link still works."""
        if not (link.isascii() and link.isalpha()):
            return None
        return next(map(_link, self.rows(_LINKS.where(challenges.c.id == link))), None)

    def count_sent(self) -> int:
        """How many links the player has."""
        return int(self.rows(sql.select(sql.func.count()).where(_SENT))[0][0])

    def sent(self, limit: int, offset: int = 0) -> list[Link]:
        """Some of those links, newest first."""
        query = _LINKS.where(_SENT).order_by(challenges.c.created.desc())
        links = []
        for row in self.rows(query.limit(limit).offset(offset)):
            with suppress(UnreadableGameError):
                links.append(_link(row))
        return links

    def turnout(self, link: str) -> tuple[int, int]:
        """How many friends have finished, and how many are still playing."""
        counts = sql.select(sql.func.count(games.c.result), sql.func.count())
        ((finished, begun),) = self.rows(counts.where(games.c.link == link))
        return finished, begun - finished

    def news(self, since: float, limit: int) -> list[tuple[str, int]]:
        """The player's links made since then, last finished first, with how many have finished."""
        recent = sql.select(challenges.c.id).where(_SENT, challenges.c.created >= since)
        query = sql.select(games.c.link, sql.func.count()).group_by(games.c.link)
        query = query.where(games.c.link.in_(recent), ~UNFINISHED)
        return self.rows(query.order_by(sql.func.max(games.c.updated).desc()).limit(limit))

    def finishers(self, link: str, limit: int, offset: int = 0) -> list[Finisher]:
        """Some of the friends who have finished, best first. The player is always among them."""
        query = _FINISHERS.where(games.c.link == link)
        rows = self.rows(query.order_by(*_BEST_FIRST).limit(limit).offset(offset))
        if not any(row.is_me for row in rows):
            rows += self.rows(query.where(OWNED))
        finishers = []
        for row in rows:
            with suppress(UnreadableGameError):
                attempt = challenge.attempt_in(read_record(row.record))
                finishers.append(Finisher(attempt, row.nickname or "", bool(row.is_me)))
        return finishers

    def name(self, link: str, nickname: str) -> None:
        """Put a name on the player's row, as the sender or as a friend."""
        self.change(challenges.update().where(_SENT, challenges.c.id == link), nickname=nickname)
        self.change(games.update().where(OWNED, games.c.link == link), nickname=nickname)


def _link(row: Any) -> Link:
    match, created = read_record(row.record), moment(row.created)
    return Link(row.id, match, row.nickname or "", created, bool(row.is_mine))
