"""From any of formats 1 to 4 to format 5. No other file knows an old format."""

from contextlib import suppress
from datetime import datetime
from typing import Any

import msgspec
import sqlalchemy as sql

from bullscows.game import Match, Origin, challenge, daily
from bullscows.players import Guest
from bullscows.rules import PRESETS
from bullscows.storage.merging import NAMED_ROW, hand_over
from bullscows.storage.record import RECORD_FORMAT, read_record
from bullscows.storage.summary import summary_of
from bullscows.storage.tables import (
    IS_PUZZLE,
    UNFINISHED,
    browsers,
    challenges,
    games,
    keys,
    moment,
    schema,
)

OLD_FORMATS = 1, 2, 3, 4
_DAMAGED = msgspec.DecodeError, ValueError, LookupError, TypeError, RecursionError
_BATCH = 1000


def upgrade(connection: sql.Connection) -> None:
    """Make `games` and `challenges` afresh from the old. A damaged record is left as it is."""
    present = filter(sql.inspect(connection).has_table, ("games", "challenges"))
    old = {name: _put_aside(connection, name) for name in present}
    schema.create_all(connection)
    _fill_games(connection, old["games"])
    if "challenges" in old:
        _fill_challenges(connection, old["challenges"])
    for table in old.values():
        table.drop(connection)
    _mend_joins(connection)


def _put_aside(connection: sql.Connection, name: str) -> sql.Table:
    connection.exec_driver_sql(f"CREATE TABLE old_{name} AS SELECT * FROM {name}")
    connection.exec_driver_sql(f"DROP TABLE {name}")
    return sql.Table(f"old_{name}", sql.MetaData(), autoload_with=connection)


def _copy(connection: sql.Connection, old: sql.Table, new: sql.Table, **given: Any) -> None:
    columns = {column.name: column for column in old.c if column.name in new.c} | given
    connection.execute(new.insert().from_select(list(columns), sql.select(*columns.values())))


def _fill_games(connection: sql.Connection, old: sql.Table) -> None:
    _copy(connection, old, games, counted=sql.func.coalesce(old.c.get("counted"), sql.false()))
    rows = connection.execute(
        sql.text(f"SELECT * FROM {old.name}").execution_options(yield_per=_BATCH)
    )
    for batch in rows.mappings().partitions(_BATCH):
        if changes := list(filter(None, map(_new_columns, batch))):
            connection.execute(games.update().where(NAMED_ROW), changes)
    # Version 1.0 stored a puzzle as soon as it was looked at.
    connection.execute(games.delete().where(IS_PUZZLE, UNFINISHED, games.c.version == 1))


def _new_columns(row: sql.RowMapping) -> dict[str, object] | None:
    try:
        record, match = _new_record(row["record"], row["id"])
    except _DAMAGED:
        return None
    moved = moment(row["updated"]) or datetime.max  # In UTC, as version 1.0's days were.
    columns = summary_of(match, moved.date())
    if row.get("result"):  # It was judged by the player's own date, which is not kept.
        columns["in_streak"] = bool(row["in_streak"])
    return columns | {"whose": row["owner"], "game": row["id"], "record": record}


def _fill_challenges(connection: sql.Connection, old: sql.Table) -> None:
    sender = sql.func.substr(old.c.senders, 1, 32)  # Format 3 names its owner first, in 32 digits.
    _copy(connection, old, challenges, owner=sql.func.coalesce(old.c.get("owner"), sender))
    for link, text in connection.execute(sql.select(old.c.id, old.c.record)).all():
        with suppress(*_DAMAGED):
            record, _ = _new_record(text, challenge.id_of(link))
            connection.execute(challenges.update().filter_by(id=link).values(record=record))


def _new_record(text: str, game_id: str) -> tuple[str, Match]:
    record = msgspec.json.decode(text)
    if record["format"] not in OLD_FORMATS:
        raise ValueError("no released format")
    if record["format"] == 1:  # It names its rules, and has no origin.
        day, is_imported = daily.day_of(game_id), record["sides"][0]["kind"] == Guest.kind
        origin = Origin.DAILY if day else Origin.IMPORTED if is_imported else Origin.PLAYED
        record |= {"rules": PRESETS[record["rules"]], "origin": origin, "day": day}
    link = challenge.link_of(game_id) if record["origin"] == Origin.CHALLENGE else None
    text = msgspec.json.encode(record | {"format": RECORD_FORMAT, "link": link}).decode()
    return text, read_record(text)


def _mend_joins(connection: sql.Connection) -> None:
    """Take in what a server older than format 4 saved for a joined browser, and list the hosts."""
    for browser, owner in connection.execute(sql.select(browsers)).all():
        hand_over(connection, browser, owner)
    owners = sql.union(sql.select(keys.c.owner), sql.select(browsers.c.owner)).subquery().c.owner
    hosts = sql.select(owners.label("id"), owners).where(owners.not_in(sql.select(browsers.c.id)))
    connection.execute(browsers.insert().from_select(["id", "owner"], hosts))
    for index in *keys.indexes, *browsers.indexes:
        index.create(connection, checkfirst=True)
