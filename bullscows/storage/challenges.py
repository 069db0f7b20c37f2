"""Challenge links, and how everyone did on them. An attempt is a row of the games' table."""

import time
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NamedTuple

import sqlalchemy as sql

from bullscows.game import Attempt, Match, Origin, challenge
from bullscows.storage.connections import insert_if_absent
from bullscows.storage.database import Database
from bullscows.storage.record import UnreadableGameError, read_record, write_record
from bullscows.storage.tables import OWNER, challenges, games

_IS_ATTEMPT = games.c.origin == Origin.CHALLENGE.value
_FINISHED = (
    sql.select(sql.func.count(games.c.result))
    .where(_IS_ATTEMPT, games.c.id == challenge.id_of("") + challenges.c.id)
    .scalar_subquery()
)
_LINKS = sql.select(
    *challenges.c["id", "record", "nickname", "senders"], challenges.c.owner == OWNER
)


class Link(NamedTuple):
    """A challenge as it was sent."""

    id: str
    match: Match
    nickname: str  # Its sender's.
    is_mine: bool
    is_known: bool  # Whether the player has sent its code, by this link or by one before it.


class Finisher(NamedTuple):
    """Someone whose attempt is over."""

    attempt: Attempt
    nickname: str
    is_me: bool


@dataclass(frozen=True)
class Challenges:
    """Everyone's challenges, as one player sees them."""

    database: Database
    player: str

    def add(self, match: Match) -> str:
        """Keep the game that friends are to play, unless it has been sent, and return its link."""
        if match.sender and match.sender.guesses:  # Version 1.2 gave a game a random link.
            for sent, _ in self.sent():
                if (sent.match.game, sent.match.sender) == (match.game, match.sender):
                    return sent.id
        link = challenge.link_for(match)
        row = {"id": link, "record": write_record(match), "created": time.time()}
        with self.database.transaction() as connection:
            insert = insert_if_absent(connection, challenges).values(
                owner=OWNER, senders=self.player, **row
            )
            connection.execute(insert, {"player": self.player})
        return link

    def load(self, link: str) -> Link | None:
        """The challenge, if its link still works."""
        rows = self._rows(_LINKS.where(challenges.c.id == link)) if _is_link(link) else []
        return self._link(*rows[0]) if rows else None

    def sent(self) -> list[tuple[Link, int]]:
        """The player's own links, newest first, each with how many friends have finished."""
        query = _LINKS.add_columns(_FINISHED).where(challenges.c.owner == OWNER)
        links = []
        for *row, finished in self._rows(query.order_by(challenges.c.created.desc())):
            with suppress(UnreadableGameError):
                links.append((self._link(*row), finished))
        return links

    def attempts(self, link: str) -> tuple[list[Finisher], int]:
        """The friends who have finished, in that order, and how many are still playing."""
        query = sql.select(*games.c["result", "record", "nickname"], games.c.owner == OWNER)
        query = query.where(_IS_ATTEMPT, games.c.id == challenge.id_of(link))
        rows, finishers = self._rows(query.order_by(games.c.updated)), []
        for _, record, nickname, is_me in (row for row in rows if row.result):
            with suppress(UnreadableGameError):
                attempt = challenge.attempt_in(read_record(record))
                finishers.append(Finisher(attempt, nickname or "", bool(is_me)))
        return finishers, sum(not row.result for row in rows)

    def must_keep(self, game_id: str) -> bool:
        """Whether it is the player's one attempt at a link that still works."""
        if not (link := challenge.link_of(game_id)) or not _is_link(link):
            return False
        mine = sql.select(games.c.id).where(
            _IS_ATTEMPT, games.c.owner == OWNER, games.c.id == game_id
        )
        return bool(self._rows(mine.where(sql.exists().where(challenges.c.id == link))))

    def name(self, link: str, nickname: str) -> None:
        """Put a name on the player's row, as the sender or as a friend."""
        with self.database.transaction() as connection:
            for table, row in (challenges, link), (games, challenge.id_of(link)):
                update = sql.update(table).where(table.c.owner == OWNER, table.c.id == row)
                connection.execute(update.values(nickname=nickname), {"player": self.player})

    def _rows(self, query: sql.Executable) -> list[Any]:
        return self.database.rows(query, player=self.player)

    def _link(self, link: str, record: str, nickname: str | None, senders: str, mine: bool) -> Link:
        is_known = bool(mine) or self.player in senders.split()
        return Link(link, read_record(record), nickname or "", bool(mine), is_known)


def _is_link(text: str) -> bool:
    return text.isascii() and text.isalpha()
