"""One player's saved games."""

import re
import secrets
from dataclasses import dataclass
from datetime import UTC, date, datetime

from bullscows.game import Game, IllegalMoveError, daily
from bullscows.storage.record import UnreadableGameError, read_record, write_record
from bullscows.storage.store import Row, Store

_GAME_ID = re.compile(r"[a-z0-9-]{1,40}")


class UnknownGameError(Exception):
    """The player has no game with this id."""


class UnfinishedGameError(Exception):
    """The game with this id still has a secret to keep."""


class StaleGameError(Exception):
    """The game changed after it was loaded."""


@dataclass(frozen=True)
class SavedGame:
    """A game as it was loaded, with the version that a save must still find."""

    id: str
    version: int
    created: datetime
    game: Game


@dataclass(frozen=True)
class UnreadableGame:
    """A row that cannot be opened, and why."""

    id: str
    reason: str


def new_game_id() -> str:
    """An id that no game has."""
    return secrets.token_hex(6)


def daily_id(day: date) -> str:
    """The id of a day's puzzle. A player can hold only one game with it."""
    return f"daily-{day}"


def can_delete(game_id: str) -> bool:
    """Any game but today's puzzle, which could then be played again."""
    return game_id != daily_id(daily.today())


class Games:
    """One player's games. Nobody else's can be reached through it."""

    def __init__(self, store: Store, owner: str) -> None:
        self._store, self._owner = store, owner

    def add(self, game: Game, game_id: str = "") -> str:
        """Keep a new game, and return its id. If the id is taken, the game that has it stays."""
        game_id = daily_id(game.day) if game.day else game_id or new_game_id()
        self._store.add(self._owner, game_id, write_record(game))
        return game_id

    def load(self, game_id: str) -> SavedGame:
        """The game with this id, or UnknownGameError, or UnreadableGameError."""
        row = self._store.load(self._owner, game_id) if _GAME_ID.fullmatch(game_id) else None
        if row is None:
            raise UnknownGameError(game_id)
        return _read(row)

    def load_finished(self, game_id: str) -> SavedGame:
        """The game with this id, or UnfinishedGameError."""
        saved = self.load(game_id)
        if not saved.game.over:
            raise UnfinishedGameError(game_id)
        return saved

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
        if not can_delete(game_id):
            raise IllegalMoveError("Today’s puzzle cannot be deleted: everyone gets one attempt.")
        if _GAME_ID.fullmatch(game_id):
            self._store.delete(self._owner, game_id)

    def save(self, saved: SavedGame, game: Game) -> SavedGame:
        """Replace the loaded game, or raise StaleGameError if another request did so first."""
        if not self._store.swap(self._owner, saved.id, saved.version, write_record(game)):
            raise StaleGameError(saved.id)
        return SavedGame(saved.id, saved.version + 1, saved.created, game)


def _read(row: Row) -> SavedGame:
    try:
        version, created = int(row.version), datetime.fromtimestamp(row.created, UTC)
    except (TypeError, ValueError, OverflowError, OSError) as error:
        raise UnreadableGameError("This game's row is damaged.") from error
    return SavedGame(row.id, version, created, read_record(row.record, row.id))
