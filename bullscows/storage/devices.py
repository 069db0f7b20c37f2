"""Lets browsers share one history. Its private link works as a password does."""

import secrets
from string import ascii_lowercase

import sqlalchemy as sql

from bullscows.storage.connections import insert_if_absent
from bullscows.storage.database import AsPlayer
from bullscows.storage.merging import hand_over
from bullscows.storage.tables import OWNER, devices, games, joined

KEY_LETTERS = 28  # 131 bits.

_KEYS = sql.select(devices.c.id).where(devices.c.owner == OWNER).order_by(devices.c.id)
_OWNER_OF = sql.select(devices.c.owner).where(devices.c.id == sql.bindparam("key"))
_others = joined.alias()
_OTHER_BROWSERS = sql.select(_others.c.id).where(
    _others.c.owner == OWNER, _others.c.id != sql.bindparam("player")
)


class Devices(AsPlayer):
    """The private links, as one browser uses them. A key is the last part of one."""

    def key(self) -> str | None:
        """A key to this browser's history, if one has been made."""
        return next((key for (key,) in self.rows(_KEYS)), None)

    def owner(self) -> str:
        """Whose history this browser has."""
        return str(self.rows(sql.select(OWNER))[0][0])

    def owner_of(self, key: str) -> str | None:
        """Whose history a key opens, if it still works."""
        return next((owner for (owner,) in self.rows(_OWNER_OF, key=key)), None)

    def is_shared(self) -> bool:
        """Whether another browser has this history too."""
        return bool(self.rows(_OTHER_BROWSERS.limit(1)))

    def make_key(self) -> None:
        """Make a key, unless there is one."""
        with self.database.writing(alone=True) as connection:
            if not connection.scalar(_KEYS, self.me):
                _replace_keys(connection, self._enrol(connection))

    def renew(self) -> None:
        """Replace the key. Every other browser starts afresh."""
        with self.database.writing(alone=True) as connection:
            _replace_keys(connection, self._enrol(connection))
            for browser in connection.scalars(_OTHER_BROWSERS, self.me).all():
                _start_afresh(connection, browser)

    def leave(self) -> bool:
        """Leave the history to the other browsers, if there are any. Says whether it did."""
        with self.database.writing(alone=True) as connection:
            if is_shared := bool(connection.scalar(_OTHER_BROWSERS, self.me)):
                _start_afresh(connection, self.player)
        return is_shared

    def join(self, key: str) -> bool:
        """Bring this browser's history into the key's, unless it is shared. Says if it is there."""
        with self.database.writing(alone=True) as connection:
            mine, theirs = self._enrol(connection), connection.scalar(_OWNER_OF, {"key": key})
            if theirs in (None, mine) or connection.scalar(_OTHER_BROWSERS, self.me):
                return bool(theirs == mine)
            # Whoever has this browser's old link must not get the other history with it.
            connection.execute(sql.delete(devices).where(devices.c.owner == mine))
            # Other players wait meanwhile, so it is the smaller history that moves.
            smaller, larger = sorted((mine, theirs), key=lambda owner: _size(connection, owner))
            hand_over(connection, smaller, larger)
        return True

    def _enrol(self, connection: sql.Connection) -> str:
        """List this browser among those that have its history, and return that one's owner."""
        row = {"id": self.player, "owner": self.player}
        connection.execute(insert_if_absent(self.database.dialect, joined), row)
        return str(connection.scalar(sql.select(OWNER), self.me))


def _replace_keys(connection: sql.Connection, owner: str) -> None:
    key = "".join(secrets.choice(ascii_lowercase) for _ in range(KEY_LETTERS))
    connection.execute(sql.delete(devices).where(devices.c.owner == owner))
    connection.execute(sql.insert(devices).values(id=key, owner=owner))


def _start_afresh(connection: sql.Connection, browser: str) -> None:
    new_owner = secrets.token_hex(16)
    connection.execute(sql.update(joined).where(joined.c.id == browser).values(owner=new_owner))


def _size(connection: sql.Connection, owner: str) -> int:
    return connection.scalar(sql.select(sql.func.count()).where(games.c.owner == owner)) or 0
