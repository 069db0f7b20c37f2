"""The tables: one versioned row for each game, one for each challenge, and a few settings."""

from datetime import UTC, datetime
from typing import Any, get_args, get_type_hints

import sqlalchemy as sql

from bullscows.storage.summary import Summary

schema = sql.MetaData()

settings = sql.Table(
    "settings",
    schema,
    sql.Column("name", sql.Text, primary_key=True),
    sql.Column("value", sql.Text, nullable=False),
)


def _column(name: str, hint: Any) -> sql.Column[Any]:
    kinds = get_args(hint) or (hint,)
    return sql.Column(
        name, sql.Boolean if bool in kinds else sql.Integer if int in kinds else sql.Text
    )


# All are null in a row whose record could not be read.
summary_columns = [_column(name, hint) for name, hint in get_type_hints(Summary).items()]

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

challenges = sql.Table(
    "challenges",
    schema,
    sql.Column("id", sql.Text, primary_key=True),
    # Its sender, and then those who had sent the code to them, with spaces between.
    sql.Column("senders", sql.Text, nullable=False),
    sql.Column("record", sql.Text, nullable=False),
    sql.Column("created", sql.Double, nullable=False),
)

ALONE = games.c.alone == sql.true()
UNFINISHED = games.c.result.is_(None) & games.c.mode.is_not(None)
DAILY = games.c.day.is_not(None)
FIGURES = games.c["counted", "rules", "assisted", "rival", "result", "found_on"]

# One index for each of the history's queries, so that none reads a row that it does not show.
sql.Index("games_by_date", games.c.owner, games.c.created)
sql.Index("games_figures", games.c.owner, *FIGURES)
for name, rows in ("games_unfinished", UNFINISHED), ("games_daily", DAILY), ("games_alone", ALONE):
    sql.Index(name, games.c.owner, games.c.created, sqlite_where=rows, postgresql_where=rows)


def moment(seconds: Any) -> datetime | None:
    """The time in a `created` or `updated` column, or None if it is damaged."""
    try:
        return datetime.fromtimestamp(seconds, UTC)
    except (TypeError, ValueError, OverflowError, OSError):
        return None
