"""The tables: games, challenges, keys, the browsers that use them, and a few settings."""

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

games = sql.Table(
    "games",
    schema,
    sql.Column("owner", sql.Text, primary_key=True),
    sql.Column("id", sql.Text, primary_key=True),
    sql.Column("version", sql.Integer, nullable=False),
    sql.Column("record", sql.Text, nullable=False),
    sql.Column("created", sql.Double, nullable=False),
    sql.Column("updated", sql.Double, nullable=False),
    sql.Column("nickname", sql.Text),  # In a challenge's results.
    # The rest is a summary of the record.
    sql.Column("result", sql.Text),  # For the person, or else for side 1. Null until it is over.
    sql.Column("counted", sql.Boolean, nullable=False),  # In the person's figures.
    sql.Column("rules", sql.Text),  # A preset's name, or "custom".
    sql.Column("assisted", sql.Boolean),
    sql.Column("rival", sql.Text),  # In a person's duel, the kind of their opponent.
    sql.Column("found_on", sql.Integer),  # 0 for a miss. Null if the rival won sooner.
    sql.Column("link", sql.Text),  # The challenge that it is an attempt at.
    sql.Column("day", sql.Text),  # The date of the puzzle that it is an attempt at.
    sql.Column("in_streak", sql.Boolean),  # Null while it may yet be.
)

challenges = sql.Table(
    "challenges",
    schema,
    sql.Column("id", sql.Text, primary_key=True),
    sql.Column("owner", sql.Text, nullable=False),  # Its sender.
    sql.Column("record", sql.Text, nullable=False),
    sql.Column("created", sql.Double, nullable=False),
    sql.Column("nickname", sql.Text),
)

# What is typed to sign in to a history. The two tables below keep their released names in SQL.
keys = sql.Table(
    "devices",
    schema,
    sql.Column("id", sql.Text, primary_key=True),
    sql.Column("owner", sql.Text, nullable=False, index=True),
)

# The id in each cookie that has made or used a key, and the owner of the history that it opens.
browsers = sql.Table(
    "joined",
    schema,
    sql.Column("id", sql.Text, primary_key=True),
    sql.Column("owner", sql.Text, nullable=False, index=True),
)
CUT_OFF = ""  # The owner that is listed for an id which has signed out. It never gets another.


def owner_for(browser: str | sql.ColumnElement[str]) -> sql.ColumnElement[str]:
    """Whose history an id opens. An unlisted one has its own, and one that is cut off has NULL."""
    row = browsers.alias()  # So that it can stand inside a statement about the same table.
    listed = sql.select(row.c.owner).where(row.c.id == browser).scalar_subquery()
    return sql.func.nullif(sql.func.coalesce(listed, browser), CUT_OFF)


# Each statement asks for itself. So a move that is on its way while games are added still finds
# its game, and one that is on its way during a sign-out finds nothing.
OWNER = owner_for(sql.bindparam("browser", type_=sql.Text))

FIGURES = games.c["rules", "assisted", "rival", "found_on", "result"]
OWNED = games.c.owner == OWNER
COUNTED = games.c.counted == sql.true()
UNFINISHED = games.c.result.is_(None)
IS_PUZZLE = games.c.day.is_not(None)


def _index(name: str, rows: sql.ColumnElement[bool], *columns: sql.ColumnElement[Any]) -> None:
    """An index of only these rows."""
    sql.Index(name, *columns, sqlite_where=rows, postgresql_where=rows)


# Without any one of these, `benchmarks/pages.py` finds a page slower.
sql.Index("challenges_by_date", *challenges.c["owner", "created"])
sql.Index("games_by_date", *games.c["owner", "created", "id"])
_index("games_unfinished", UNFINISHED, *games.c["owner", "created", "id"])
_index("games_figures", COUNTED, games.c.owner, *FIGURES, *games.c["updated", "counted"])
_index("games_by_day", IS_PUZZLE, *games.c["owner", "day"])
_index("games_by_link", games.c.link.is_not(None), *games.c["link", "owner", "result"])


def moment(seconds: Any) -> datetime | None:
    """The time in a `created` or `updated` column, or None if it is damaged."""
    try:
        return datetime.fromtimestamp(seconds, UTC)
    except (TypeError, ValueError, OverflowError, OSError):
        return None
