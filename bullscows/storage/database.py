"""An open database, whose tables are ready."""

from collections.abc import Iterator
from contextlib import contextmanager

import sqlalchemy as sql
from sqlalchemy.exc import DBAPIError, SQLAlchemyError

from bullscows.storage.connections import DatabaseError, connect
from bullscows.storage.migrations import set_up
from bullscows.storage.tables import games


class Database:
    """Gives out transactions. Any may raise DatabaseError, and may work when tried again."""

    def __init__(self, url: str) -> None:
        self._engine = connect(url)
        try:
            with self.transaction() as connection:
                self.secret_key = set_up(connection)
        finally:
            # A server that forks its workers must not hand them one shared connection.
            self.close()

    @contextmanager
    def transaction(self) -> Iterator[sql.Connection]:
        """A connection that commits at the end, and fails with a DatabaseError."""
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
        """Check that the games can be written to, by an update that matches no row."""
        with self.transaction() as connection:
            connection.execute(sql.update(games).where(games.c.owner == "").values(owner=""))

    def close(self) -> None:
        """Drop the open connections. The next transaction makes a new one."""
        self._engine.dispose()
