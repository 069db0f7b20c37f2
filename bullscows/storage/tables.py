"""The tables: games, challenges, browsers that share a history, and a few settings."""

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

# The private links that let another browser join a history.
devices = sql.Table(
    "devices",
    schema,
    sql.Column("id", sql.Text, primary_key=True),
    sql.Column("owner", sql.Text, nullable=False, index=True),
)

# Each browser that has made or used a private link, and the owner of the history that it has now.
joined = sql.Table(
    "joined",
    schema,
    sql.Column("id", sql.Text, primary_key=True),
    sql.Column("owner", sql.Text, nullable=False, index=True),
)

# Whose rows are those of the `player` in a cookie. Each statement asks for itself, so that a move
# that is on its way during a join still finds its game.
_PLAYER = sql.bindparam("player", type_=sql.Text)
OWNER = sql.func.coalesce(
    sql.select(joined.c.owner).where(joined.c.id == _PLAYER).scalar_subquery(), _PLAYER
)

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
