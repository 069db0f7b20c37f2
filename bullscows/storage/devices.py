"""Lets browsers share one history, by way of a private link."""

import secrets
from contextlib import suppress
from dataclasses import dataclass, replace
from string import ascii_lowercase
from typing import Any

import sqlalchemy as sql

from bullscows.game import Origin, challenge
from bullscows.storage.database import Database
from bullscows.storage.record import UnreadableGameError, read_record, write_record
from bullscows.storage.tables import OWNER, challenges, devices, games, joined

KEY_LETTERS = 28  # 131 bits.


@dataclass(frozen=True)
class Devices:
    """The private links, as one player uses them. A key is the last part of one."""

    database: Database
    player: str

    def key(self) -> str | None:
        """A key to the player's history, if one has been made."""
        query = sql.select(devices.c.id).where(devices.c.owner == OWNER).order_by(devices.c.id)
        return next((key for (key,) in self.database.rows(query, player=self.player)), None)

    def make_key(self) -> None:
        """Make a new key. The older ones stop working."""
        key = "".join(secrets.choice(ascii_lowercase) for _ in range(KEY_LETTERS))
        with self.database.transaction(alone=True) as connection:
            owner = self._owner(connection)
            connection.execute(sql.delete(devices).where(devices.c.owner == owner))
            connection.execute(sql.insert(devices).values(id=key, owner=owner))

    def owner_of(self, key: str) -> str | None:
        """Whose history a key opens, if it still works."""
        return next((owner for (owner,) in self.database.rows(_owner_of(key))), None)

    def owner(self) -> str:
        """Whose history the player has."""
        with self.database.transaction() as connection:
            return self._owner(connection)

    def join(self, key: str) -> None:
        """Hand all that the player has, and every browser that shares it, to the key's owner."""
        with self.database.transaction(alone=True) as connection:
            mine, theirs = self._owner(connection), connection.scalar(_owner_of(key))
            if theirs is not None and theirs != mine:
                _hand_over(connection, mine, theirs)
                connection.execute(sql.insert(joined).values(id=mine, owner=theirs))

    def gather(self) -> None:
        """Take in what an older server, which knows of no join, has saved for a joined browser."""
        has_games = sql.exists().where(games.c.owner == joined.c.id)
        strays = sql.select(joined.c.id).where(joined.c.owner == OWNER, has_games)
        for (browser,) in self.database.rows(strays, player=self.player):
            with self.database.transaction(alone=True) as connection:
                _hand_over(connection, browser, self._owner(connection))

    def _owner(self, connection: sql.Connection) -> str:
        return str(connection.scalar(sql.select(OWNER), {"player": self.player}))


def _owner_of(key: str) -> sql.Select[str]:
    return sql.select(devices.c.owner).where(devices.c.id == key)


def _hand_over(connection: sql.Connection, old: str, new: str) -> None:
    """Of two attempts at one code only the first counts, and one at one's own link never does."""
    ids = (sql.select(games.c.id).where(games.c.owner == owner) for owner in (old, new))
    for game_id in connection.scalars(sql.intersect(*ids)).all():
        both = sql.select(games).where(games.c.id == game_id, games.c.owner.in_([old, new]))
        # A row that is still at version 1 has only been looked at.
        first, later = connection.execute(both.order_by(games.c.version == 1, games.c.created))
        _set_aside(connection, later)
        # A form that was drawn for the later attempt must not move the first.
        version = later.version + 1 if later.version >= first.version else first.version
        _change(connection, first, version=version, nickname=first.nickname or later.nickname)
    for table in games, challenges, devices, joined:
        connection.execute(sql.update(table).where(table.c.owner == old).values(owner=new))
    sent = sql.select(challenge.id_of("") + challenges.c.id).where(challenges.c.owner == new)
    own = sql.select(games).where(games.c.owner == new, games.c.id.in_(sent))
    for attempt in connection.execute(own).all():
        _set_aside(connection, attempt)


def _set_aside(connection: sql.Connection, row: Any) -> None:
    """Keep a game under a new id, where it does not count. The history summarises it again."""
    record = row.record
    with suppress(UnreadableGameError):
        match = read_record(record, row.id)
        record = write_record(replace(match, origin=Origin.SECOND_ATTEMPT, day=None))
    _change(connection, row, id=secrets.token_hex(6), record=record, result=None, summarised=None)


def _change(connection: sql.Connection, row: Any, **columns: object) -> None:
    named = sql.update(games).where(games.c.owner == row.owner, games.c.id == row.id)
    connection.execute(named.values(columns))
