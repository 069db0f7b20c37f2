"""Deleting everyone's old games and challenges. A time here is in seconds since 1970.

It needs only what every format has, so it never upgrades a database.
"""

from typing import NamedTuple

import sqlalchemy as sql

from bullscows.game import daily
from bullscows.storage.database import Database
from bullscows.storage.migrations import stored_format
from bullscows.storage.tables import challenges, games


class Old(NamedTuple):
    """How many links were made, and how many games were last played, before some time."""

    challenges: int = 0
    games: int = 0


def count_old(database: Database, before: float) -> Old:
    """What `delete_old` would delete."""
    with database.transaction() as connection:
        counts = {
            table.name: connection.scalar(sql.select(sql.func.count()).where(old)) or 0
            for table, old in _old_rows(connection, before)
        }
    return Old(**counts)


def delete_old(database: Database, before: float) -> Old:
    """Links go first. An attempt is never older than its link, so none can be played again."""
    with database.transaction() as connection:
        counts = {
            table.name: connection.execute(sql.delete(table).where(old)).rowcount
            for table, old in _old_rows(connection, before)
        }
    return Old(**counts)


def _old_rows(
    connection: sql.Connection, before: float
) -> list[tuple[sql.Table, sql.ColumnElement[bool]]]:
    found, open_puzzles = stored_format(connection), map(daily.id_of, daily.open_days())
    old_games = (games.c.updated < before) & games.c.id.not_in(list(open_puzzles))
    by_first_format = [(3, challenges, challenges.c.created < before), (1, games, old_games)]
    return [(table, old) for first, table, old in by_first_format if found >= first]
