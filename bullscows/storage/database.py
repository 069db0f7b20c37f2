"""An open database, and one browser's use of it."""

import secrets
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

import sqlalchemy as sql
from sqlalchemy.exc import DBAPIError, SQLAlchemyError

from bullscows.storage.connections import DatabaseError, connect, insert_if_absent, lock
from bullscows.storage.migrations import set_up
from bullscows.storage.tables import OWNER, games


class Database:
    """Gives out transactions. Any may raise DatabaseError, and may work when tried again."""

    def __init__(self, url: str) -> None:
        self._engine = connect(url)
        self.dialect = self._engine.name

    def set_up(self) -> str:
        """Make or upgrade the tables, and return the site's secret key."""
        try:
            with self.transaction() as connection:
                return set_up(connection)
        finally:
            # A server that forks its workers must not hand them one shared connection.
            self.close()

    @contextmanager
    def writing(self, alone: bool = False) -> Iterator[sql.Connection]:
        """A connection for changes, each of which is whole or not at all.

        With `alone`, so are all of them together, and nothing else is written meanwhile.
        """
        with self.transaction() as connection:
            lock(connection, alone)
            yield connection

    @contextmanager
    def transaction(self) -> Iterator[sql.Connection]:
        """A connection that fails with a DatabaseError."""
        try:
            with self._engine.begin() as connection:
                yield connection
        except SQLAlchemyError as error:
            cause = str(error.orig if isinstance(error, DBAPIError) else error).partition("\n")[0]
            if "readonly" in cause:  # SQLite sees that a file has become writable only on opening.
                self.close()
            where = self._engine.url.set(query={}).render_as_string(hide_password=True)
            raise DatabaseError(f"Cannot use the database {where}: {cause}") from error

    def ping(self) -> None:
        """Check that a move could be saved, by writing a row that needs more room than any."""
        row = {"owner": "health", "id": secrets.token_hex(6), "record": secrets.token_hex(16_000)}
        insert = sql.insert(games).values(version=0, created=0, updated=0, counted=False)
        with self.writing() as connection:
            connection.execute(insert, row)
            connection.execute(sql.delete(games).where(games.c.owner == "health"))

    def close(self) -> None:
        """Drop the open connections. The next transaction makes a new one."""
        self._engine.dispose()


@dataclass(frozen=True)
class AsBrowser:
    """The database as one browser uses it. Its queries may name the `OWNER`."""

    database: Database
    browser: str  # The id in its cookie.

    def rows(self, query: sql.Executable, **parameters: object) -> list[Any]:
        """The answer to one query."""
        with self.database.transaction() as connection:
            return list(connection.execute(query, self.me | parameters))

    def change(self, statement: sql.Executable, **parameters: object) -> bool:
        """Run one statement, and say whether it changed anything."""
        with self.database.writing() as connection:
            return bool(connection.execute(statement, self.me | parameters).rowcount)

    def insert(
        self, table: sql.Table, row: Mapping[str, object], *conditions: sql.ColumnElement[bool]
    ) -> bool:
        """Add a row to this browser's history, unless it is there or the browser is cut off."""
        values = (sql.literal(value, table.c[name].type) for name, value in row.items())
        new = sql.select(OWNER, *values).where(OWNER.is_not(None), *conditions)
        insert = insert_if_absent(self.database.dialect, table)
        return self.change(insert.from_select(["owner", *row], new))

    @property
    def me(self) -> dict[str, object]:
        """The parameter that `OWNER` needs."""
        return {"browser": self.browser}
