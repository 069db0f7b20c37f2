"""Every player's games, as rows."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

import sqlalchemy as sql
from sqlalchemy.exc import DBAPIError, SQLAlchemyError

from bullscows.game import daily
from bullscows.storage.database import DatabaseError, connect, insert_if_absent
from bullscows.storage.migrations import set_up
from bullscows.storage.summary import Summary
from bullscows.storage.tables import games

_NAMED = (games.c.owner == sql.bindparam("player")) & (games.c.id == sql.bindparam("game"))
_LOAD = sql.select(*games.c["id", "version", "record", "created"]).where(_NAMED)
_SWAP = sql.update(games).where(_NAMED, games.c.version == sql.bindparam("expected"))


class Row(NamedTuple):
    """A stored game, not yet read. The time is in seconds since 1970."""

    id: str
    version: int
    record: str
    created: float


class Store:
    """The database. Any method may raise DatabaseError, and may work when tried again."""

    def __init__(self, url: str) -> None:
        self._engine = connect(url)
        try:
            with self.transaction() as connection:
                self.secret_key = set_up(connection)
        finally:
            # A server that forks its workers must not hand them one shared connection.
            self.close()

    def add(self, owner: str, game_id: str, record: str, summary: Summary) -> None:
        """Keep a new game at version 1, unless the owner already has one with this id."""
        row = {"owner": owner, "id": game_id, "version": 1, "record": record}
        times = dict.fromkeys(["created", "updated"], time.time())
        with self.transaction() as connection:
            connection.execute(insert_if_absent(connection, games), row | times | vars(summary))

    def load(self, owner: str, game_id: str) -> Row | None:
        """The owner's game with this id, if there is one."""
        with self.transaction() as connection:
            row = connection.execute(_LOAD, {"player": owner, "game": game_id}).first()
        return Row(*row) if row else None

    def swap(self, owner: str, game_id: str, version: int, record: str, summary: Summary) -> bool:
        """Replace the record only if it is still at this version, and say whether it was."""
        old = {"player": owner, "game": game_id, "expected": version}
        new = {"version": version + 1, "record": record, "updated": time.time()}
        with self.transaction() as connection:
            return connection.execute(_SWAP, old | new | vars(summary)).rowcount == 1

    def delete(self, owner: str, game_id: str) -> None:
        """Delete the owner's game with this id, if there is one."""
        with self.transaction() as connection:
            connection.execute(sql.delete(games).where(_NAMED), {"player": owner, "game": game_id})

    def count(self, before: float) -> int:
        """How many games `prune` would delete."""
        with self.transaction() as connection:
            return connection.scalar(sql.select(sql.func.count()).where(_old(before))) or 0

    def prune(self, before: float) -> int:
        """Delete the games last played before this time, and say how many there were."""
        with self.transaction() as connection:
            return connection.execute(sql.delete(games).where(_old(before))).rowcount

    def ping(self) -> None:
        """Check that the games can be written to, by an update that matches no row."""
        with self.transaction() as connection:
            connection.execute(sql.update(games).where(games.c.owner == "").values(owner=""))

    def close(self) -> None:
        """Drop the open connections. The next call makes a new one."""
        self._engine.dispose()

    @contextmanager
    def transaction(self) -> Iterator[sql.Connection]:
        """A connection that commits at the end, and fails with a DatabaseError."""
        try:
            with self._engine.begin() as connection:
                yield connection
        except SQLAlchemyError as error:
            cause = str(error.orig if isinstance(error, DBAPIError) else error).partition("\n")[0]
            where = self._engine.url.set(query={}).render_as_string(hide_password=True)
            raise DatabaseError(f"Cannot use the database {where}: {cause}") from error


def _old(before: float) -> sql.ColumnElement[bool]:
    """Never a puzzle that could be started again."""
    closed = sql.func.coalesce(games.c.day, "") < daily.today(daily.LATEST_ZONE).isoformat()
    return sql.and_(games.c.updated < before, closed)
