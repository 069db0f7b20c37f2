"""The session. Its cookie holds a player id and the CSRF token; its games stay on the server."""

import secrets
from functools import lru_cache
from typing import cast

import flask
from flask import Flask, Request, Response, request
from flask.sessions import SecureCookieSession, SecureCookieSessionInterface, SessionMixin
from flask_wtf.csrf import generate_csrf

from bullscows.storage.games import Games
from bullscows.storage.store import Store

_USUAL_COOKIE_BYTES = 4096


class GameSession(SecureCookieSession):
    """Flask's session, with the player's games."""

    store: Store

    @property
    def games(self) -> Games:
        """The games of this browser."""
        return Games(self.store, self.get("player", ""))

    def renew(self) -> None:
        """Send the cookie again, so that it lasts for as long as the person keeps playing."""
        self.modified = True


class GameSessionInterface(SecureCookieSessionInterface):
    """Opens each request's session on one store."""

    def __init__(self, store: Store) -> None:
        self._store = store
        # A browser sends the same cookie with every request, so its signature is checked once.
        self._remembered = lru_cache(maxsize=1024)(self._verify)

    def _verify(self, app: Flask, header: str) -> dict[str, object]:
        return dict(super().open_session(app, Request({"HTTP_COOKIE": header})) or {})

    def open_session(self, app: Flask, request: Request) -> GameSession:
        header = request.environ.get("HTTP_COOKIE", "")
        read = self._remembered if len(header) < _USUAL_COOKIE_BYTES else self._verify
        opened = GameSession(read(app, header))
        opened.store = self._store
        return opened

    def save_session(self, app: Flask, session: SessionMixin, response: Response) -> None:
        if session.modified and "player" in session:
            super().save_session(app, session, response)

    def get_cookie_secure(self, app: Flask) -> bool:
        # The header needs no trusted proxy: a forger only restricts their own cookie.
        return request.is_secure or request.headers.get("X-Forwarded-Proto", "").startswith("https")


session = cast(GameSession, flask.session)


def welcome() -> None:
    """Give a new visitor an id and a CSRF token together, before any form is drawn.

    Never on a POST: one sent from another site arrives without the cookie, and a new id would
    replace the one that the person's games belong to.
    """
    is_page = request.endpoint not in (None, "static", "about.health")
    if request.method in ("GET", "HEAD") and is_page and "player" not in session:
        session.permanent = True
        session["player"] = secrets.token_hex(16)
        generate_csrf()
