"""Makes one history of two. No game is lost, but a code counts only once."""

from collections.abc import Sequence
from secrets import token_hex
from typing import Any

import sqlalchemy as sql

from bullscows.game import Origin
from bullscows.storage.record import with_origin
from bullscows.storage.tables import UNFINISHED, browsers, challenges, games, keys

# Of two attempts at one code, the first to finish counts. If neither has, the first to begin does.
PRECEDENCE = UNFINISHED, sql.case((UNFINISHED, games.c.created), else_=games.c.updated)

_ROWS = sql.select(*games.c["owner", "id", "version", "record"])
NAMED_ROW = (games.c.owner == sql.bindparam("whose")) & (games.c.id == sql.bindparam("game"))


def hand_over(connection: sql.Connection, old: str, new: str) -> None:
    """Give all that one owner has to another, in a transaction that is alone."""
    _settle_second_attempts(connection, old, new)
    for table in games, challenges, keys, browsers:
        connection.execute(sql.update(table).where(table.c.owner == old).values(owner=new))
    sent = sql.select(challenges.c.id).where(challenges.c.owner == new)
    own = connection.execute(_ROWS.where(games.c.link.in_(sent), games.c.owner == new))
    _stop_counting(connection, own.all(), Origin.KNOWN_SECRET)


def _settle_second_attempts(connection: sql.Connection, old: str, new: str) -> None:
    """Where both have a game with one id, the later one stops counting."""
    mine, theirs = games.alias(), games.alias()
    has_twin = sql.exists().where(theirs.c.owner == new, theirs.c.id == mine.c.id)
    twins = sql.select(mine.c.id).where(mine.c.owner == old, has_twin)
    in_pairs = games.c.owner.in_([old, new]) & games.c.id.in_(twins)
    rows = connection.execute(_ROWS.where(in_pairs).order_by(games.c.id, *PRECEDENCE)).all()
    # With a version that neither had, no form that was drawn for the later can move the first.
    version = max((row.version for row in rows), default=0) + 1
    names = sql.select(sql.func.max(mine.c.nickname))
    names = names.where(mine.c.owner.in_([old, new]), mine.c.id == games.c.id)
    nickname = sql.func.coalesce(games.c.nickname, names.scalar_subquery())
    connection.execute(games.update().where(in_pairs).values(version=version, nickname=nickname))
    _stop_counting(connection, rows[1::2], Origin.SECOND_ATTEMPT)


def _stop_counting(connection: sql.Connection, rows: Sequence[Any], origin: Origin) -> None:
    """Keep each game under a new id, where it counts in nothing."""
    update = games.update().where(NAMED_ROW).values(counted=False, link=None, day=None)
    changes = [
        {"whose": owner, "game": game, "id": token_hex(6), "record": with_origin(record, origin)}
        for owner, game, _, record in rows
    ]
    if changes:
        connection.execute(update, changes)
