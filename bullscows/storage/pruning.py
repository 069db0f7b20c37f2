"""Deleting everyone's old games and challenges. A time here is in seconds since 1970."""

from typing import NamedTuple

import sqlalchemy as sql

from bullscows.game import daily
from bullscows.storage.database import Database
from bullscows.storage.migrations import require_up_to_date
from bullscows.storage.tables import challenges, games


class Old(NamedTuple):
    """How many links were made, and how many games were last played, before some time."""

    challenges: int
    games: int


def count_old(database: Database, before: float) -> Old:
    """What `delete_old` would delete."""
    with database.transaction() as connection:
        require_up_to_date(connection)
        counts = (sql.select(sql.func.count()).where(old) for _, old in _old_rows(before))
        return Old(*(connection.scalar(count) or 0 for count in counts))


def delete_old(database: Database, before: float) -> Old:
    """Links go first. An attempt is never older than its link, so none can be played again."""
    with database.writing() as connection:
        require_up_to_date(connection)
        deletes = (sql.delete(table).where(old) for table, old in _old_rows(before))
        return Old(*(connection.execute(delete).rowcount for delete in deletes))


def _old_rows(before: float) -> list[tuple[sql.Table, sql.ColumnElement[bool]]]:
    is_kept = games.c.id.in_([daily.id_of(day) for day in daily.kept_days()])
    return [
        (challenges, challenges.c.created < before),
        (games, (games.c.updated < before) & ~is_kept),
    ]
