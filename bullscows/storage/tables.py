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
    sql.Column("nickname", sql.Text),  # In a challenge's table.
    # The rest is a Summary of the record, as it was at this version. An older server that is still
    # running saves without it.
    sql.Column("summarised", sql.Integer),
    sql.Column("mode", sql.Text),
    sql.Column("origin", sql.Text),
    sql.Column("rules", sql.Text),
    sql.Column("first", sql.Text),
    sql.Column("second", sql.Text),
    sql.Column("person", sql.Integer),
    sql.Column("turn", sql.Integer),
    sql.Column("assisted", sql.Boolean),
    sql.Column("result", sql.Text),
    sql.Column("counted", sql.Boolean),
    sql.Column("rival", sql.Text),
    sql.Column("found_on", sql.Integer),
    sql.Column("day", sql.Text),
    sql.Column("in_streak", sql.Boolean),
    sql.Column("winner", sql.Text),
)

challenges = sql.Table(
    "challenges",
    schema,
    sql.Column("id", sql.Text, primary_key=True),
    sql.Column("owner", sql.Text, index=True),  # Its sender.
    # The sender's browser. In format 3, then those who had passed the code on, with spaces between.
    sql.Column("senders", sql.Text, nullable=False),
    sql.Column("record", sql.Text, nullable=False),
    sql.Column("created", sql.Double, nullable=False),
    sql.Column("nickname", sql.Text),
)

# The private links that let another browser join a history.
devices = sql.Table(
    "devices",
    schema,
    sql.Column("id", sql.Text, primary_key=True),
    sql.Column("owner", sql.Text, nullable=False),
)

# Each browser that has joined another's history, and the owner of that history.
joined = sql.Table(
    "joined",
    schema,
    sql.Column("id", sql.Text, primary_key=True),
    sql.Column("owner", sql.Text, nullable=False),
)

# Whose rows are those of the `player` in a cookie. Each statement asks for itself, so that a move
# that is on its way during a join still finds its game.
_PLAYER = sql.bindparam("player", type_=sql.Text)
OWNER = sql.func.coalesce(
    sql.select(joined.c.owner).where(joined.c.id == _PLAYER).scalar_subquery(), _PLAYER
)

FIGURES = games.c["counted", "rules", "assisted", "rival", "result", "found_on"]

# Without any one of these, `benchmarks/history.py` finds a page slower.
sql.Index("games_by_date", *games.c["owner", "created"])
sql.Index("games_by_id", games.c.id)  # For a challenge's table.
sql.Index("games_by_day", *games.c["owner", "day"])
sql.Index("games_by_version", *games.c["owner", "version", "summarised", "id"])
sql.Index("games_figures", games.c.owner, *FIGURES)


def moment(seconds: Any) -> datetime | None:
    """The time in a `created` or `updated` column, or None if it is damaged."""
    try:
        return datetime.fromtimestamp(seconds, UTC)
    except (TypeError, ValueError, OverflowError, OSError):
        return None
