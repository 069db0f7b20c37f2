"""The tables: one versioned row for each game, and a few settings."""

import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

import sqlalchemy as sql
from sqlalchemy.exc import DBAPIError, SQLAlchemyError

from bullscows.storage.database import (
    DatabaseError,
    allow_reads_during_writes,
    connect,
    insert_if_absent,
)

# The layout of the tables. A game's record has a format number of its own.
DATABASE_FORMAT = 1

_SET_UP_SECONDS = 3

_schema = sql.MetaData()
_settings = sql.Table(
    "settings",
    _schema,
    sql.Column("name", sql.Text, primary_key=True),
    sql.Column("value", sql.Text, nullable=False),
)
_games = sql.Table(
    "games",
    _schema,
    sql.Column("owner", sql.Text, primary_key=True),
    sql.Column("id", sql.Text, primary_key=True),
    sql.Column("version", sql.Integer, nullable=False),
    sql.Column("record", sql.Text, nullable=False),
    sql.Column("created", sql.Double, nullable=False),
    sql.Column("updated", sql.Double, nullable=False),
)

# Built once: making a statement costs more than running it.
_OWNED = _games.c.owner == sql.bindparam("player")
_NAMED = _OWNED & (_games.c.id == sql.bindparam("game"))
_ROWS = sql.select(_games.c.id, _games.c.version, _games.c.record, _games.c.created)
_LOAD = _ROWS.where(_NAMED)
_SWAP = sql.update(_games).where(_NAMED, _games.c.version == sql.bindparam("expected"))
_SETTING = sql.select(_settings.c.value).where(_settings.c.name == sql.bindparam("name"))


class Row(NamedTuple):
    """A stored game, not yet read. The time is in seconds since 1970."""

    id: str
    version: int
    record: str
    created: float


class Store:
    """Every player's games. Any method may raise DatabaseError, and may work when tried again."""

    def __init__(self, url: str) -> None:
        self._engine = connect(url)
        self._insert_game = insert_if_absent(self._engine, _games)
        try:
            self.secret_key = self._set_up()
        finally:
            # A server that forks its workers must not hand them one shared connection.
            self.close()

    def add(self, owner: str, game_id: str, record: str) -> None:
        """Keep a new game at version 1, unless the owner already has one with this id."""
        now = time.time()
        row = {"owner": owner, "id": game_id, "version": 1, "record": record}
        with self._connection() as connection:
            connection.execute(self._insert_game, row | {"created": now, "updated": now})

    def load(self, owner: str, game_id: str) -> Row | None:
        """The owner's game with this id, if there is one."""
        with self._connection() as connection:
            row = connection.execute(_LOAD, {"player": owner, "game": game_id}).first()
        return Row(*row) if row else None

    def load_all(self, owner: str) -> list[Row]:
        """The owner's games, newest first."""
        newest_first = _ROWS.where(_OWNED).order_by(_games.c.created.desc(), _games.c.id)
        with self._connection() as connection:
            return list(map(Row._make, connection.execute(newest_first, {"player": owner})))

    def delete(self, owner: str, game_id: str) -> None:
        """Delete the owner's game with this id, if there is one."""
        with self._connection() as connection:
            connection.execute(sql.delete(_games).where(_NAMED), {"player": owner, "game": game_id})

    def swap(self, owner: str, game_id: str, version: int, record: str) -> bool:
        """Replace the record only if it is still at this version, and say whether it was."""
        old = {"player": owner, "game": game_id, "expected": version}
        new = {"version": version + 1, "record": record, "updated": time.time()}
        with self._connection() as connection:
            return connection.execute(_SWAP, old | new).rowcount == 1

    def prune(self, before: float) -> int:
        """Delete every game last played before this time, and say how many there were."""
        with self._connection() as connection:
            return connection.execute(sql.delete(_games).where(_games.c.updated < before)).rowcount

    def count(self, before: float) -> int:
        """How many games were last played before this time."""
        with self._connection() as connection:
            return (
                connection.scalar(sql.select(sql.func.count()).where(_games.c.updated < before))
                or 0
            )

    def ping(self) -> None:
        """Check that the database answers."""
        with self._connection() as connection:
            connection.scalar(_SETTING, {"name": "format"})

    def close(self) -> None:
        """Drop the open connections. The next call makes a new one."""
        self._engine.dispose()

    @contextmanager
    def _connection(self) -> Iterator[sql.Connection]:
        try:
            with self._engine.connect() as connection:
                yield connection
        except SQLAlchemyError as error:
            cause = str(error.orig if isinstance(error, DBAPIError) else error).partition("\n")[0]
            where = self._engine.url.set(query={}).render_as_string(hide_password=True)
            raise DatabaseError(f"Cannot use the database {where}: {cause}") from error

    def _set_up(self) -> str:
        """Make the tables and the secret key if they are missing, and return the key."""
        deadline = time.monotonic() + _SET_UP_SECONDS
        with self._connection() as connection:
            while True:
                try:
                    return self._try_set_up(connection)
                except DBAPIError:
                    # Workers that start together collide here, and the losers find it all done.
                    if time.monotonic() > deadline or connection.invalidated:
                        raise
                    time.sleep(0.05)

    def _try_set_up(self, connection: sql.Connection) -> str:
        if sql.inspect(connection).has_table(_settings.name):
            found = connection.scalar(_SETTING, {"name": "format"}) or "0"
            if not found.isdecimal() or int(found) > DATABASE_FORMAT:
                raise DatabaseError(
                    f"The database has format {found}, and this version reads up to "
                    f"{DATABASE_FORMAT}. Nothing was changed. Install a newer Bulls & Cows."
                )
        allow_reads_during_writes(self._engine)
        _schema.create_all(connection)
        for name, value in ("format", str(DATABASE_FORMAT)), ("secret_key", secrets.token_hex(32)):
            if connection.scalar(_SETTING, {"name": name}) is None:
                row = {"name": name, "value": value}
                connection.execute(insert_if_absent(self._engine, _settings), row)
        return str(connection.scalar(_SETTING, {"name": "secret_key"}))
