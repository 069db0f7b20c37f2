"""Makes the tables, or brings them up to date, in one transaction that only one process runs.

No game's row changes. `History` works out any summary that an older format lacks.
"""

import logging
import secrets

import sqlalchemy as sql
from sqlalchemy.schema import CreateColumn

from bullscows.storage.connections import (
    DatabaseError,
    insert_if_absent,
    take_over,
    use_write_ahead_log,
)
from bullscows.storage.tables import challenges, games, schema, settings

# The layout of the tables. A game's record has a format number of its own.
DATABASE_FORMAT = 4


def set_up(connection: sql.Connection) -> str:
    """Make the database ready, and return its secret key. A newer one is refused untouched."""
    up_to_date = stored_format(connection) == DATABASE_FORMAT
    use_write_ahead_log(connection)
    if not up_to_date or _setting(connection, "secret_key") is None:
        take_over(connection)
        found = stored_format(connection)  # Another worker may have done it all meanwhile.
        if 0 < found < DATABASE_FORMAT:
            # With no logging set up, Python prints warnings and nothing below them.
            logging.getLogger(__name__).warning("Upgrading the database. Stopping is safe.")
        for index in "games_unfinished", "games_daily", "games_alone":  # Formats 2 and 3 had these.
            connection.exec_driver_sql(f"DROP INDEX IF EXISTS {index}")
        schema.create_all(connection)
        for table in schema.tables.values():
            _add_what_is_missing(connection, table)
        sender = sql.func.substr(challenges.c.senders, 1, 32)  # A player's id has 32 digits.
        connection.execute(
            challenges.update().where(challenges.c.owner.is_(None)).values(owner=sender)
        )
        connection.execute(sql.delete(settings).where(settings.c.name == "format"))
        rows = {"format": str(DATABASE_FORMAT), "secret_key": secrets.token_hex(32)}
        for name, value in rows.items():
            connection.execute(
                insert_if_absent(connection, settings), {"name": name, "value": value}
            )
    return str(_setting(connection, "secret_key"))


def stored_format(connection: sql.Connection) -> int:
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
    value: str | None = connection.scalar(
        sql.select(settings.c.value).where(settings.c.name == name)
    )
    return value


def _add_what_is_missing(connection: sql.Connection, table: sql.Table) -> None:
    present = {column["name"] for column in sql.inspect(connection).get_columns(table.name)}
    for column in table.columns:
        if column.name not in present:
            definition = CreateColumn(column).compile(connection)
            connection.exec_driver_sql(f"ALTER TABLE {table.name} ADD {definition}")
    for index in table.indexes:
        index.create(connection, checkfirst=True)
