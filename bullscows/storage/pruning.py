"""Deleting everyone's old games. A time here is in seconds since 1970."""

import sqlalchemy as sql

from bullscows.game import daily
from bullscows.storage.database import Database
from bullscows.storage.tables import games


def count_old(database: Database, before: float) -> int:
    """How many games `delete_old` would delete."""
    with database.transaction() as connection:
        return connection.scalar(sql.select(sql.func.count()).where(_old(before))) or 0


def delete_old(database: Database, before: float) -> int:
    """Delete the games last played before this time, and say how many there were."""
    with database.transaction() as connection:
        return connection.execute(sql.delete(games).where(_old(before))).rowcount


def _old(before: float) -> sql.ColumnElement[bool]:
    """Never a puzzle that could be started again."""
    closed = sql.func.coalesce(games.c.day, "") < daily.today(daily.LATEST_ZONE).isoformat()
    return sql.and_(games.c.updated < before, closed)
