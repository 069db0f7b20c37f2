"""Lets browsers share one history, by way of a private link."""

import secrets
from contextlib import suppress
from dataclasses import dataclass, replace
from string import ascii_lowercase

import sqlalchemy as sql

from bullscows.game import Origin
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

    def is_joined_to(self, owner: str) -> bool:
        """Whether that history is the player's already."""
        with self.database.transaction() as connection:
            return self._owner(connection) == owner

    def join(self, key: str) -> None:
        """Hand all that the player has, and every browser that shares it, to the key's owner."""
        with self.database.transaction(alone=True) as connection:
            mine, theirs = self._owner(connection), connection.scalar(_owner_of(key))
            if theirs in (None, mine):
                return
            ids = (sql.select(games.c.id).where(games.c.owner == owner) for owner in (mine, theirs))
            for game_id in connection.scalars(sql.intersect(*ids)).all():
                _set_the_later_aside(connection, game_id, [mine, theirs])
            for table in games, challenges, devices, joined:
                connection.execute(
                    sql.update(table).where(table.c.owner == mine).values(owner=theirs)
                )
            connection.execute(sql.insert(joined).values(id=mine, owner=theirs))

    def _owner(self, connection: sql.Connection) -> str:
        return str(connection.scalar(sql.select(OWNER), {"player": self.player}))


def _owner_of(key: str) -> sql.Select[str]:
    return sql.select(devices.c.owner).where(devices.c.id == key)


def _set_the_later_aside(connection: sql.Connection, game_id: str, owners: list[str]) -> None:
    """Of two attempts at one puzzle or challenge, the later gets a new id and stops counting."""
    both = sql.select(games).where(games.c.id == game_id, games.c.owner.in_(owners))
    # A row that is still at version 1 has only been looked at.
    first, later = connection.execute(both.order_by(games.c.version == 1, games.c.created))
    record = later.record
    with suppress(UnreadableGameError):
        match = read_record(record, game_id)
        record = write_record(replace(match, origin=Origin.SECOND_ATTEMPT, day=None))
    update = sql.update(games).where(games.c.id == game_id)
    aside = {"id": secrets.token_hex(6), "record": record, "result": None, "summarised": None}
    connection.execute(update.where(games.c.owner == later.owner).values(aside))
    if later.version >= first.version:  # A form for the later attempt must not move the first.
        connection.execute(
            update.where(games.c.owner == first.owner).values(version=later.version + 1)
        )
