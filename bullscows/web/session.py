"""The session. Its cookie holds a player id and the CSRF token; its games stay on the server."""

import hmac
import secrets
from contextlib import suppress
from datetime import UTC, date, timedelta, timezone, tzinfo
from typing import cast

import flask
from flask import Flask, Request, request
from flask.sessions import SecureCookieSession, SecureCookieSessionInterface, SessionMixin
from flask_wtf.csrf import generate_csrf
from itsdangerous import BadSignature

from bullscows.game import Streaks, daily
from bullscows.storage import Challenges, Database, Devices, Games, History
from bullscows.web.safety import is_https

_RELEASED_NAME = "bullscows"  # Up to version 1.1, every site gave its cookie this name.


def cookie_name(key: str) -> str:
    """Browsers share cookies between ports, so each site needs a name of its own."""
    return f"bullscows-{hmac.digest(key.encode(), b'cookie name', 'sha256').hex()[:8]}"


class GameSession(SecureCookieSession):
    """Flask's session, with the player's games."""

    database: Database

    @property
    def games(self) -> Games:
        """The games of this browser."""
        return Games(self.database, self.get("player", ""), zone())

    @property
    def challenges(self) -> Challenges:
        """The links that anyone has made."""
        return Challenges(self.database, self.get("player", ""))

    @property
    def history(self) -> History:
        """The same games, as a list and as figures."""
        return History(self.database, self.get("player", ""))

    @property
    def streaks(self) -> Streaks:
        """The player's daily streaks, as they stand today."""
        return Streaks.of(self.history.puzzles(), today())

    @property
    def devices(self) -> Devices:
        """The private links that join browsers."""
        return Devices(self.database, self.get("player", ""))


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
                # clock is ahead of ours, and the new player id would lose the person their games.
                opened = GameSession(serializer.loads(request.cookies[tried]))
                break
        opened.database = self._database
        return opened

    def should_set_cookie(self, app: Flask, session: SessionMixin) -> bool:
        return session.modified and "player" in session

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


def welcome() -> None:
    """Give a new visitor an id and a CSRF token together, before any form is drawn.

    Never on a POST: one sent from another site arrives without the cookie, and a new id would
    replace the one that the person's games belong to.
    """
    is_page = request.endpoint not in (None, "static", "about.health")
    if request.method in ("GET", "HEAD") and is_page:
        session.permanent = True  # This sends the cookie again, so it lasts while they keep coming.
        session.setdefault("player", secrets.token_hex(16))
        generate_csrf()
