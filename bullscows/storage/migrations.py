"""Makes the tables, or brings them up to date, in one transaction that only one process runs."""

import logging
import secrets

import sqlalchemy as sql

from bullscows.storage.connections import (
    DatabaseError,
    insert_if_absent,
    take_over,
    use_write_ahead_log,
)
from bullscows.storage.tables import games, schema, settings
from bullscows.storage.upgrade import OLD_FORMATS, upgrade

# The layout of the tables. A game's record has a format number of its own.
DATABASE_FORMAT = 5


def set_up(connection: sql.Connection) -> str:
    """Make the database ready, and return its secret key. A newer one is refused untouched."""
    up_to_date = _stored_format(connection) == DATABASE_FORMAT
    use_write_ahead_log(connection)
    if not up_to_date or _setting(connection, "secret_key") is None:
        take_over(connection)
        if _stored_format(connection) in OLD_FORMATS:  # Another worker may have just done it.
            # With no logging set up, Python prints warnings and nothing below them.
            logging.getLogger(__name__).warning(
                "Upgrading the database. Allow half a minute for 100,000 games. Stopping is safe."
            )
            upgrade(connection)
        schema.create_all(connection)
        connection.execute(sql.delete(settings).where(settings.c.name == "format"))
        rows = [
            {"name": "format", "value": str(DATABASE_FORMAT)},
            {"name": "secret_key", "value": secrets.token_hex(32)},
        ]
        connection.execute(insert_if_absent(connection.engine.name, settings), rows)
    return str(_setting(connection, "secret_key"))


def require_up_to_date(connection: sql.Connection) -> None:
    """For a command that must not upgrade the database, since an older server may be using it."""
    if _stored_format(connection) != DATABASE_FORMAT:
        raise DatabaseError("The database is not set up for this version. Start the server once.")


def _stored_format(connection: sql.Connection) -> int:
    """The format of the tables, or 0 if there are none. A newer one is a DatabaseError."""
    has_table = sql.inspect(connection).has_table
    found = _setting(connection, "format") if has_table(settings.name) else None
    if found is None:  # Version 1.0 made the tables first, and could be stopped in between.
        return 1 if has_table(games.name) else 0
    if not found.isdecimal() or int(found) > DATABASE_FORMAT:
        raise DatabaseError(
            f"The database has format {found}, and this version reads up to {DATABASE_FORMAT}. "
            "Nothing was changed. Install a newer Bulls & Cows."
        )
    return int(found)


def _setting(connection: sql.Connection, name: str) -> str | None:
    query = sql.select(settings.c.value).where(settings.c.name == name)
    return next(map(str, connection.scalars(query).all()), None)
