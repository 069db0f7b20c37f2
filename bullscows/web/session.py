"""The session. Its cookie holds the browser's id and the CSRF token; games stay on the server."""

import hmac
from contextlib import suppress
from datetime import UTC, date, timedelta, timezone, tzinfo
from typing import cast

import flask
from flask import Flask, Request, request
from flask.sessions import SecureCookieSession, SecureCookieSessionInterface, SessionMixin
from itsdangerous import BadSignature

from bullscows.game import Streaks, daily
from bullscows.storage import Challenges, Database, Games, History, Keys
from bullscows.web.safety import is_https

_RELEASED_NAME = "bullscows"  # Up to version 1.1, every site gave its cookie this name.
MOST_SEEN = 20


def cookie_name(key: str) -> str:
    """Browsers share cookies between ports, so each site needs a name of its own."""
    return f"bullscows-{hmac.digest(key.encode(), b'cookie name', 'sha256').hex()[:8]}"


class GameSession(SecureCookieSession):
    """Flask's session, with the player's games."""

    database: Database
    history_name = ""  # Set for each page. A browser files its notes under it.
    was_cut_off = False  # Whether this request found that its id had been signed out.

    @property
    def browser(self) -> str:
        """The id that says whose games these are. Released cookies call it "player"."""
        return str(self.get("player", ""))

    @browser.setter
    def browser(self, browser: str) -> None:
        self["player"] = browser

    @property
    def earlier(self) -> str | None:
        """While it is signed in, the id that it had before."""
        return cast(str | None, self.get("earlier"))

    @property
    def seen(self) -> dict[str, int]:
        """For the latest links whose results were opened here, how many friends had finished."""
        return dict(self.get("seen", []))

    def note_as_seen(self, link: str, finished: int) -> None:
        """Take this link's news off the home page, until another friend finishes."""
        others = [[other, count] for other, count in self.seen.items() if other != link]
        self["seen"] = [[link, finished], *others][:MOST_SEEN]

    def forget_seen(self) -> None:
        """They are the links of one history."""
        self.pop("seen", None)

    @property
    def games(self) -> Games:
        """The games of this browser."""
        return Games(self.database, self.browser, zone())

    @property
    def challenges(self) -> Challenges:
        """The links that anyone has made."""
        return Challenges(self.database, self.browser)

    @property
    def history(self) -> History:
        """The same games, as a list and as figures."""
        return History(self.database, self.browser)

    @property
    def streaks(self) -> Streaks:
        """The player's daily streaks, as they stand today."""
        return Streaks.of(self.history.puzzles(), today())

    @property
    def history_keys(self) -> Keys:
        """The keys that let browsers share a history."""
        return Keys(self.database, self.browser)


class GameSessionInterface(SecureCookieSessionInterface):
    """Opens each request's session on one database."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def open_session(self, app: Flask, request: Request) -> GameSession:
        serializer = self.get_signing_serializer(app)
        assert serializer is not None
        opened = GameSession()
        for tried in self.get_cookie_name(app), _RELEASED_NAME:
            with suppress(KeyError, BadSignature):
                # The cookie's date is not checked. Flask would refuse one from a server whose
                # clock is ahead of ours, and a new id would lose the person their games.
                opened = GameSession(serializer.loads(request.cookies[tried]))
                break
        opened.database = self._database
        return opened

    def should_set_cookie(self, app: Flask, session: SessionMixin) -> bool:
        return session.modified and bool(cast(GameSession, session).browser)

    def get_cookie_secure(self, app: Flask) -> bool:
        return is_https()


session = cast(GameSession, flask.session)


def zone() -> tzinfo:
    """The zone whose midnight ends the player's day. A script tells it, in minutes east of UTC."""
    minutes = request.cookies.get("zone", 0, type=int)
    return timezone(timedelta(minutes=minutes)) if -12 * 60 <= minutes <= 14 * 60 else UTC


def today() -> date:
    """The player's own date."""
    return daily.today(zone())
