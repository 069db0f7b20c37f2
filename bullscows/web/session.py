"""The session. Its cookie holds a player id and the CSRF token; its games stay on the server."""

import re
import secrets
from dataclasses import dataclass
from datetime import UTC, date, datetime
from functools import lru_cache
from typing import cast

import flask
from flask import Flask, Request, Response, abort, request
from flask.sessions import SecureCookieSession, SecureCookieSessionInterface, SessionMixin
from flask_wtf.csrf import generate_csrf

from bullscows.game import Game
from bullscows.record import UnreadableGameError, read_record, write_record
from bullscows.web.store import Row, Store

_GAME_ID = re.compile(r"[a-z0-9-]{1,40}")
_USUAL_COOKIE_BYTES = 4096
_DAILY = "daily-"


class StaleGameError(Exception):
    """The game changed after it was loaded."""


@dataclass(frozen=True)
class SavedGame:
    """A game as it was loaded, with the version that a save must still find."""

    id: str
    version: int
    created: datetime
    game: Game
    day: date | None  # Whose daily puzzle it is.


@dataclass(frozen=True)
class UnreadableGame:
    """A row that cannot be opened, and why."""

    id: str
    reason: str


def daily_id(day: date) -> str:
    """The id of a day's puzzle. A player can hold only one game with it."""
    return f"{_DAILY}{day}"


class Games:
    """One player's games. Nobody else's can be reached through it."""

    def __init__(self, store: Store, owner: str) -> None:
        self._store, self._owner = store, owner

    def add(self, game: Game, game_id: str | None = None) -> str:
        """Keep a new game, and return its id. If the id is taken, the game that has it stays."""
        game_id = game_id or secrets.token_hex(6)
        self._store.add(self._owner, game_id, write_record(game))
        return game_id

    def load_or_404(self, game_id: str) -> SavedGame:
        """The game with this id. A damaged one raises UnreadableGameError."""
        return _read(self._row_or_404(game_id))

    def load_finished(self, game_id: str) -> SavedGame:
        """The game with this id, or a 409 if it still has a secret to keep."""
        saved = self.load_or_404(game_id)
        return saved if saved.game.over else abort(409)

    def newest_first(self) -> list[SavedGame | UnreadableGame]:
        """All the player's games."""
        entries: list[SavedGame | UnreadableGame] = []
        for row in self._store.load_all(self._owner):
            try:
                entries.append(_read(row))
            except UnreadableGameError as error:
                entries.append(UnreadableGame(row.id, str(error)))
        return entries

    def delete(self, game_id: str) -> None:
        """Delete a game. One that is gone already is no error: a double click asks twice."""
        if _GAME_ID.fullmatch(game_id):
            self._store.delete(self._owner, game_id)

    def save(self, saved: SavedGame, game: Game) -> None:
        """Replace the loaded game, or raise StaleGameError if another request did so first."""
        if not self._store.swap(self._owner, saved.id, saved.version, write_record(game)):
            raise StaleGameError(saved.id)

    def _row_or_404(self, game_id: str) -> Row:
        row = self._store.load(self._owner, game_id) if _GAME_ID.fullmatch(game_id) else None
        return row or abort(404)


def _read(row: Row) -> SavedGame:
    try:
        version, created = int(row.version), datetime.fromtimestamp(row.created, UTC)
        day = date.fromisoformat(row.id.removeprefix(_DAILY)) if row.id.startswith(_DAILY) else None
    except (TypeError, ValueError, OverflowError, OSError) as error:
        raise UnreadableGameError("This game's row is damaged.") from error
    return SavedGame(row.id, version, created, read_record(row.record), day)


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
    if request.method == "GET" and is_page and "player" not in session:
        session.permanent = True
        session["player"] = secrets.token_hex(16)
        generate_csrf()
