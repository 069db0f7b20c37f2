"""Lets browsers share one history. Its key works as a password does.

Signing in gives a browser a new id, which opens the key's history. Signing out cuts an id off for
good, so no copy of a cookie that holds it opens anything. One browser's ids all start alike:

    5c1e              its first
    5c1e-in-88d0      while it is signed in. The end is random
    5c1e-after-3b7a   once 5c1e is cut off. The end is a hash of 5c1e
"""

import secrets
from hashlib import sha256

import sqlalchemy as sql

from bullscows.storage.connections import insert_if_absent
from bullscows.storage.database import AsBrowser
from bullscows.storage.merging import hand_over
from bullscows.storage.tables import CUT_OFF, OWNER, browsers, keys, owner_for

KEY_LETTERS = 16  # 73 bits.
PRIVATE_LINK_LETTERS = 28  # From version 1.3 or 1.4. One is stored as a key is, and works once.
_ALPHABET = "ABCDEFGHJKLMNPQRSTUVWXYZ"  # I and O would be taken for digits.

_OWNER = sql.select(OWNER)
_IS_LINK = sql.func.length(keys.c.id) == PRIVATE_LINK_LETTERS
_KEY = sql.select(keys.c.id).where(keys.c.owner == OWNER, ~_IS_LINK)
_OWNER_OF = sql.select(keys.c.owner).where(keys.c.id == sql.bindparam("key"))


class Keys(AsBrowser):
    """The keys, as one browser uses them. Each change is whole, and no other runs meanwhile."""

    def owner(self) -> str | None:
        """Whose history this browser has, or None if it is cut off."""
        owner: str | None = self.rows(_OWNER)[0][0]
        return owner

    def key(self) -> str | None:
        """The key to this browser's history, if one has been made."""
        return next((key for (key,) in self.rows(_KEY)), None)

    def is_shared(self) -> bool:
        """Whether another id opens this history too."""
        return bool(self.rows(_others(self.browser).limit(1)))

    def make_key(self) -> None:
        """Make a key, unless there is one."""
        with self.database.writing(alone=True) as connection:
            _ensure_key(connection, self.browser)

    def change_key(self, shown: str) -> bool:
        """Replace the key, if it is still the one that was shown. Other browsers are cut off."""
        with self.database.writing(alone=True) as connection:
            if connection.scalar(_KEY, self.me) != shown:
                return False
            connection.execute(keys.delete().where(keys.c.owner == OWNER), self.me)
            _ensure_key(connection, self.browser)
            _cut_off(connection, browsers.c.id.in_(_others(self.browser)))
        return True

    def sign_in(self, key: str) -> str | None:
        """The id with which this browser has the key's history, or None if the key is wrong."""
        if not self.rows(_OWNER_OF, key=key):  # So that wrong keys hold nobody up.
            return None
        with self.database.writing(alone=True) as connection:
            if not (owner := connection.scalar(_OWNER_OF, {"key": key})):
                return None
            browser = self.browser
            if owner != connection.scalar(_OWNER, self.me):
                _cut_off(connection, _sign_ins_of(browser))
                browser = f"{_first_id(browser)}-in-{secrets.token_hex(16)}"
                connection.execute(browsers.insert().values(id=browser, owner=owner))
            connection.execute(keys.delete().where(keys.c.id == key, _IS_LINK))
            _ensure_key(connection, browser)
        return browser

    def sign_out(self, shown: str) -> bool:
        """Cut this id off, if the key that was shown is still the way back."""
        with self.database.writing(alone=True) as connection:
            if connection.scalar(_KEY, self.me) != shown:
                return False
            # The browser may remember a private link among the pages that it has visited.
            connection.execute(keys.delete().where(keys.c.owner == OWNER, _IS_LINK), self.me)
            _cut_off(connection, (browsers.c.id == self.browser) | _sign_ins_of(self.browser))
        return True

    def add(self, earlier: str) -> bool:
        """Move another id's games into this history and cut it off, unless they are shared."""
        with self.database.writing(alone=True) as connection:
            mine, its = (_enrol(connection, browser) for browser in (self.browser, earlier))
            if not mine or not its or connection.scalar(_others(earlier)):
                return False
            # Neither its key nor its cookie may open the history that its games go to.
            connection.execute(keys.delete().where(keys.c.owner == its))
            _cut_off(connection, browsers.c.id == earlier)
            hand_over(connection, its, mine)
        return True


def successor(browser: str) -> str:
    """The id that follows one that is cut off.

    It is the same for every copy of the cookie. So if a slow tab puts an old one back, the games
    that were played since are found again.
    """
    return f"{_first_id(browser)}-after-{sha256(browser.encode()).hexdigest()[:32]}"


def _first_id(browser: str) -> str:
    return browser.partition("-")[0]


def _sign_ins_of(browser: str) -> sql.ColumnElement[bool]:
    """Also any whose cookie one slow tab has overwritten, and another may yet put back."""
    return browsers.c.id.startswith(f"{_first_id(browser)}-in-")


def _others(browser: str) -> sql.Select[tuple[str]]:
    """The other ids that open the same history."""
    other = browsers.alias()
    return sql.select(other.c.id).where(other.c.owner == owner_for(browser), other.c.id != browser)


def _enrol(connection: sql.Connection, browser: str) -> str | None:
    """List an id, so that it can be cut off. Returns the owner of its history, if it has one."""
    row = {"id": browser, "owner": browser}
    connection.execute(insert_if_absent(connection.engine.name, browsers), row)
    return connection.scalar(sql.select(owner_for(browser)))


def _ensure_key(connection: sql.Connection, browser: str) -> None:
    owner = _enrol(connection, browser)
    if owner and not connection.scalar(_KEY, {"browser": browser}):
        key = "".join(secrets.choice(_ALPHABET) for _ in range(KEY_LETTERS))
        connection.execute(keys.insert().values(id=key, owner=owner))


def _cut_off(connection: sql.Connection, which: sql.ColumnElement[bool]) -> None:
    connection.execute(browsers.update().where(which).values(owner=CUT_OFF))
