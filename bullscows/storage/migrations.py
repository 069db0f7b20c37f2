"""Makes the tables, or brings them up to date, in one transaction that only one process runs."""

import logging
import secrets
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from typing import Any

import sqlalchemy as sql
from sqlalchemy.schema import CreateColumn

from bullscows.storage.connections import (
    DatabaseError,
    insert_if_absent,
    take_over,
    use_write_ahead_log,
)
from bullscows.storage.record import UnreadableGameError, read_record
from bullscows.storage.summary import Summary
from bullscows.storage.tables import games, moment, schema, settings, summary_columns
from bullscows.text import counted

# The layout of the tables. A game's record has a format number of its own.
DATABASE_FORMAT = 3

_BATCH = 500
_REPORT_EVERY = 10_000

# With no logging set up, Python prints warnings and nothing below them.
_say = logging.getLogger(__name__).warning


def set_up(connection: sql.Connection) -> str:
    """Make the database ready, and return its secret key. A newer one is refused untouched."""
    up_to_date = _stored_format(connection) == DATABASE_FORMAT
    use_write_ahead_log(connection)
    if not up_to_date or _setting(connection, "secret_key") is None:
        take_over(connection)
        found = _stored_format(connection)  # Another worker may have done it all meanwhile.
        schema.create_all(connection)
        if 0 < found < DATABASE_FORMAT:
            _upgrade(connection)
        connection.execute(sql.delete(settings).where(settings.c.name == "format"))
        rows = {"format": str(DATABASE_FORMAT), "secret_key": secrets.token_hex(32)}
        for name, value in rows.items():
            connection.execute(
                insert_if_absent(connection, settings), {"name": name, "value": value}
            )
    return str(_setting(connection, "secret_key"))


def _setting(connection: sql.Connection, name: str) -> str | None:
    value: str | None = connection.scalar(
        sql.select(settings.c.value).where(settings.c.name == name)
    )
    return value


def _stored_format(connection: sql.Connection) -> int:
    """The format of the tables, or 0 if there are none."""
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


def _upgrade(connection: sql.Connection) -> None:
    """Older formats lack some of the summary, which the records give. No record is changed."""
    total = connection.scalar(sql.select(sql.func.count()).select_from(games)) or 0
    _say("Upgrading the database, which has %s. Stopping is safe.", counted(total, "game"))
    _add_columns(connection)
    rows = sql.select(*games.c["owner", "id", "record", "updated", "in_streak"])
    update = sql.update(games).where(
        games.c.owner == sql.bindparam("player"), games.c.id == sql.bindparam("game")
    )
    batches = connection.execute(rows.execution_options(yield_per=_BATCH)).partitions()
    for number, batch in enumerate(batches, 1):
        if summaries := list(_summaries(batch)):
            connection.execute(update, summaries)
        if number * _BATCH % _REPORT_EVERY == 0:
            _say("Upgraded %s of %s.", f"{min(number * _BATCH, total):,}", f"{total:,}")
    for index in games.indexes:
        index.create(connection, checkfirst=True)


def _add_columns(connection: sql.Connection) -> None:
    present = {column["name"] for column in sql.inspect(connection).get_columns(games.name)}
    for column in summary_columns:
        if column.name not in present:
            definition = CreateColumn(column).compile(connection)
            connection.exec_driver_sql(f"ALTER TABLE games ADD {definition}")


def _summaries(rows: Sequence[Any]) -> Iterator[dict[str, object]]:
    for owner, game_id, record, updated, in_streak in rows:
        moved = moment(updated) or datetime.max  # In UTC, as format 1's days were.
        with suppress(UnreadableGameError):  # A damaged row is left as it is.
            summary = Summary.of(read_record(record, game_id), moved.date())
            if in_streak is not None:  # It was judged by the player's own date, which is not kept.
                summary = replace(summary, in_streak=in_streak)
            yield {"player": owner, "game": game_id, **vars(summary)}
