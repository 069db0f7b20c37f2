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
    count = sql.select(sql.func.count())
    with database.transaction() as connection:
        old_games = connection.scalar(count.where(_old_games(before)))
        old_links = connection.scalar(count.where(challenges.c.created < before))
    return Old(old_games or 0, old_links or 0)


def delete_old(database: Database, before: float) -> Old:
    """Links go first. An attempt is never older than its link, so none can be played again."""
    with database.transaction() as connection:
        links = connection.execute(sql.delete(challenges).where(challenges.c.created < before))
        played = connection.execute(sql.delete(games).where(_old_games(before)))
        return Old(played.rowcount, links.rowcount)


def _old_games(before: float) -> sql.ColumnElement[bool]:
    """Never a puzzle that could be started again."""
    closed = sql.func.coalesce(games.c.day, "") < daily.today(daily.LATEST_ZONE).isoformat()
    return sql.and_(games.c.updated < before, closed)
