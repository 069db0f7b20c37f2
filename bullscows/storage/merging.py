"""Makes one history of two. No game is lost, but a code counts only once."""

import secrets
from typing import Any

import sqlalchemy as sql

from bullscows.game import Origin
from bullscows.storage.record import with_origin
from bullscows.storage.tables import UNFINISHED, challenges, devices, games, joined

# Of two attempts at one code, the first to finish counts. If neither has, the first to begin does.
PRECEDENCE = UNFINISHED, sql.case((UNFINISHED, games.c.created), else_=games.c.updated)

_ROWS = sql.select(*games.c["owner", "id", "version", "record"])
NAMED_ROW = (games.c.owner == sql.bindparam("whose")) & (games.c.id == sql.bindparam("game"))


def hand_over(connection: sql.Connection, old: str, new: str) -> None:
    """Give all that one owner has to another, in a transaction that is alone."""
    _settle_second_attempts(connection, old, new)
    for table in games, challenges, devices, joined:
        connection.execute(sql.update(table).where(table.c.owner == old).values(owner=new))
    sent = sql.select(challenges.c.id).where(challenges.c.owner == new)
    own = connection.execute(_ROWS.where(games.c.link.in_(sent), games.c.owner == new))
    _uncount(connection, [(row, row.id) for row in own], Origin.KNOWN_SECRET)


def _settle_second_attempts(connection: sql.Connection, old: str, new: str) -> None:
    """Where both have a game with one id, the later one gets an id of its own."""
    mine, theirs = games.alias(), games.alias()
    has_twin = sql.exists().where(theirs.c.owner == new, theirs.c.id == mine.c.id)
    twins = sql.select(mine.c.id).where(mine.c.owner == old, has_twin)
    in_pairs = games.c.owner.in_([old, new]) & games.c.id.in_(twins)
    rows = connection.execute(_ROWS.where(in_pairs).order_by(games.c.id, *PRECEDENCE)).all()
    # With a version that neither had, no form that was drawn for the later can move the first.
    version = max((row.version for row in rows), default=0) + 1
    connection.execute(sql.update(games).where(in_pairs).values(version=version))
    later = [(row, secrets.token_hex(6)) for row in rows[1::2]]
    _uncount(connection, later, Origin.SECOND_ATTEMPT)


def _uncount(connection: sql.Connection, rows: list[tuple[Any, str]], origin: Origin) -> None:
    """Take these rows out of every figure, and give each the id that stands beside it."""
    changes = [
        {
            "whose": row.owner,
            "game": row.id,
            "id": new_id,
            "record": with_origin(row.record, origin),
        }
        for row, new_id in rows
    ]
    update = sql.update(games).where(NAMED_ROW)
    update = update.values(version=games.c.version + 1, counted=False, link=None, day=None)
    if changes:
        connection.execute(update, changes)
