"""Challenge links, and how everyone did on them. An attempt is a game that names its link."""

import time
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from typing import Any, NamedTuple

import sqlalchemy as sql

from bullscows.game import Attempt, Match, challenge
from bullscows.storage.connections import insert_if_absent
from bullscows.storage.database import Database
from bullscows.storage.record import UnreadableGameError, read_record, write_record
from bullscows.storage.tables import OWNER, UNFINISHED, challenges, games, moment

_SENT = challenges.c.owner == OWNER
_LINKS = sql.select(*challenges.c["id", "record", "nickname", "created"], _SENT.label("is_mine"))
_MINE = games.c.owner == OWNER
_FINISHERS = sql.select(*games.c["record", "nickname"], _MINE.label("is_me")).where(~UNFINISHED)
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


class Turnout(NamedTuple):
    """How many friends have opened a link and made a move."""

    finished: int
    playing: int


@dataclass(frozen=True)
class Challenges:
    """Everyone's challenges, as one player sees them."""

    database: Database
    player: str

    def add(self, match: Match) -> str:
        """Keep the game that friends are to play, unless it has been sent, and return its link."""
        row = {"id": match.link, "record": write_record(match), "created": time.time()}
        with self.database.writing() as connection:
            insert = insert_if_absent(connection, challenges).values(owner=OWNER, **row)
            connection.execute(insert, {"player": self.player})
        return str(match.link)

    def load(self, link: str) -> Link | None:
        """The challenge, if its link still works."""
        if not (link.isascii() and link.isalpha()):
            return None
        return next(map(_link, self._rows(_LINKS.where(challenges.c.id == link))), None)

    def count_sent(self) -> int:
        """How many links the player has."""
        return int(self._rows(sql.select(sql.func.count()).where(_SENT))[0][0])

    def sent(self, limit: int, offset: int = 0) -> list[Link]:
        """Some of those links, newest first."""
        query = _LINKS.where(_SENT).order_by(challenges.c.created.desc())
        links = []
        for row in self._rows(query.limit(limit).offset(offset)):
            with suppress(UnreadableGameError):
                links.append(_link(row))
        return links

    def turnout(self, link: str) -> Turnout:
        """How many have finished, and how many have not."""
        counts = sql.select(sql.func.count(games.c.result), sql.func.count())
        ((finished, begun),) = self._rows(counts.where(games.c.link == link))
        return Turnout(finished, begun - finished)

    def finishers(self, link: str, limit: int, offset: int = 0) -> list[Finisher]:
        """Some of the friends who have finished, best first. The player is always among them."""
        query = _FINISHERS.where(games.c.link == link)
        rows = self._rows(query.order_by(*_BEST_FIRST).limit(limit).offset(offset))
        if not any(row.is_me for row in rows):
            rows += self._rows(query.where(_MINE, games.c.id == challenge.id_of(link)))
        finishers = []
        for row in rows:
            with suppress(UnreadableGameError):
                attempt = challenge.attempt_in(read_record(row.record))
                finishers.append(Finisher(attempt, row.nickname or "", bool(row.is_me)))
        return finishers

    def name(self, link: str, nickname: str) -> None:
        """Put a name on the player's row, as the sender or as a friend."""
        with self.database.writing() as connection:
            for table, row in (challenges, link), (games, challenge.id_of(link)):
                update = sql.update(table).where(table.c.owner == OWNER, table.c.id == row)
                connection.execute(update.values(nickname=nickname), {"player": self.player})

    def _rows(self, query: sql.Executable) -> list[Any]:
        return self.database.rows(query, player=self.player)


def _link(row: Any) -> Link:
    match, created = read_record(row.record), moment(row.created)
    return Link(row.id, match, row.nickname or "", created, bool(row.is_mine))
