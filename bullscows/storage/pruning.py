"""Deleting everyone's old games and challenges. A time here is in seconds since 1970."""

from typing import NamedTuple

import sqlalchemy as sql

from bullscows.game import daily
from bullscows.storage.database import Database
from bullscows.storage.tables import challenges, games


class Old(NamedTuple):
    """How many games were last played, and how many links were made, before some time."""

    games: int
    links: int


def count_old(database: Database, before: float) -> Old:
    """What `delete_old` would delete."""
    queries = (sql.select(sql.func.count()).where(rows) for rows in _old(before).values())
    with database.transaction() as connection:
        return Old(*(connection.scalar(query) or 0 for query in queries))


def delete_old(database: Database, before: float) -> Old:
    """Delete them. An attempt is never older than its link, so none can then be played again."""
    deletions = (sql.delete(table).where(rows) for table, rows in _old(before).items())
    with database.transaction() as connection:
        return Old(*(connection.execute(deletion).rowcount for deletion in deletions))


def _old(before: float) -> dict[sql.Table, sql.ColumnElement[bool]]:
    """The old rows of each table. Never a puzzle that could be started again."""
    closed = sql.func.coalesce(games.c.day, "") < daily.today(daily.LATEST_ZONE).isoformat()
    return {games: (games.c.updated < before) & closed, challenges: challenges.c.created < before}
