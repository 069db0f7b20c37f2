"""The tables: one versioned row for each game, and a few settings."""

from datetime import UTC, datetime
from typing import Any

import sqlalchemy as sql

schema = sql.MetaData()

settings = sql.Table(
    "settings",
    schema,
    sql.Column("name", sql.Text, primary_key=True),
    sql.Column("value", sql.Text, nullable=False),
)

# A Summary's fields. All are null in a row whose record could not be read.
summary_columns: list[sql.Column[Any]] = [
    *(sql.Column(name, sql.Text) for name in ("mode", "origin", "rules", "first", "second")),
    *(sql.Column(name, sql.Text) for name in ("result", "rival", "day")),
    *(sql.Column(name, sql.Integer) for name in ("person", "turn", "found_on")),
    *(sql.Column(name, sql.Boolean) for name in ("assisted", "counted", "in_streak")),
]

games = sql.Table(
    "games",
    schema,
    sql.Column("owner", sql.Text, primary_key=True),
    sql.Column("id", sql.Text, primary_key=True),
    sql.Column("version", sql.Integer, nullable=False),
    sql.Column("record", sql.Text, nullable=False),
    sql.Column("created", sql.Double, nullable=False),
    sql.Column("updated", sql.Double, nullable=False),
    *summary_columns,
)

UNFINISHED = games.c.result.is_(None) & games.c.mode.is_not(None)
DAILY = games.c.day.is_not(None)
FIGURES = games.c["counted", "rules", "assisted", "rival", "result", "found_on"]

# One index for each of the history's queries, so that none reads a row that it does not show.
sql.Index("games_by_date", games.c.owner, games.c.created)
sql.Index("games_figures", games.c.owner, *FIGURES)
for name, rows in ("games_unfinished", UNFINISHED), ("games_daily", DAILY):
    sql.Index(name, games.c.owner, games.c.created, sqlite_where=rows, postgresql_where=rows)


def moment(seconds: Any) -> datetime | None:
    """The time in a `created` or `updated` column, or None if it is damaged."""
    try:
        return datetime.fromtimestamp(seconds, UTC)
    except (TypeError, ValueError, OverflowError, OSError):
        return None
