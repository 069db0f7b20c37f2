"""One player's saved games."""

import re
import secrets
import time
from dataclasses import dataclass
from datetime import UTC, date, datetime, tzinfo
from typing import Any

import sqlalchemy as sql

from bullscows.game import Game, daily
from bullscows.storage.challenges import Challenges
from bullscows.storage.connections import insert_if_absent
from bullscows.storage.database import Database
from bullscows.storage.record import UnreadableGameError, read_record, write_record
from bullscows.storage.summary import Summary
from bullscows.storage.tables import games, moment

_GAME_ID = re.compile(r"[a-z0-9-]{1,40}")
_NAMED = (games.c.owner == sql.bindparam("player")) & (games.c.id == sql.bindparam("game"))
_LOAD = sql.select(*games.c["id", "version", "record", "created"]).where(_NAMED)
_SWAP = sql.update(games).where(_NAMED, games.c.version == sql.bindparam("expected"))


class UnknownGameError(Exception):
    """The player has no game with this id."""


class ClosedPuzzleError(Exception):
    """The puzzle of this date was never started, and cannot be now."""


class UnfinishedGameError(Exception):
    """The game with this id still has a secret to keep."""


class OneAttemptError(Exception):
    """The game cannot be deleted, since it could then be played again. The message says so."""


class StaleGameError(Exception):
    """The game changed after it was loaded."""


@dataclass(frozen=True)
class SavedGame:
    """A game as it was loaded, with the version that a save must still find."""

    id: str
    version: int
    created: datetime
    game: Game
    stored: bool = True  # A puzzle or a challenge is not, until its first move.


def daily_id(day: date) -> str:
    """The id of a day's puzzle. A player can hold only one game with it."""
    return f"daily-{day}"


def _day_of(game_id: str) -> date | None:
    try:
        day = date.fromisoformat(game_id.removeprefix("daily-"))
    except ValueError:
        return None
    return day if game_id == daily_id(day) else None


def challenge_id(link: str) -> str:
    """The id of a player's one attempt at a challenge."""
    return f"challenge-{link}"


def link_of(game_id: str) -> str | None:
    """The link that a game came from, if it is a challenge."""
    link = game_id.removeprefix("challenge-")
    return link if game_id == challenge_id(link) else None


@dataclass(frozen=True)
class Games:
    """One player's games. Nobody else's can be reached through it."""

    database: Database
    owner: str
    key: str  # Picks the daily secrets.
    zone: tzinfo | None = None  # The player's, if their browser has told it.

    def add(self, game: Game, game_id: str = "") -> str:
        """Keep a new game, and return its id. If the id is taken, the game that has it stays."""
        game_id = game_id or secrets.token_hex(6)
        row = {"owner": self.owner, "id": game_id, "version": 1, "created": time.time()}
        with self.database.transaction() as connection:
            connection.execute(insert_if_absent(connection, games), row | self._contents(game))
        return game_id

    def load(self, game_id: str) -> SavedGame:
        """The game with this id, which may be a puzzle or a challenge that is not yet started."""
        if _GAME_ID.fullmatch(game_id):
            with self.database.transaction() as connection:
                if row := connection.execute(_LOAD, self._naming(game_id)).first():
                    return _read(row)
        return SavedGame(game_id, 1, daily.now(), self._unstarted(game_id), stored=False)

    def _unstarted(self, game_id: str) -> Game:
        if link := link_of(game_id):
            return Challenges(self.database, self.owner).attempt(link)
        if (day := _day_of(game_id)) is None:
            raise UnknownGameError(game_id)
        if not daily.can_start(day, self.zone):
            raise ClosedPuzzleError(day)
        return daily.puzzle(day, self.key)

    def load_finished(self, game_id: str) -> SavedGame:
        """The game with this id, or UnfinishedGameError."""
        saved = self.load(game_id)
        if not saved.game.over:
            raise UnfinishedGameError(game_id)
        return saved

    def why_kept(self, game_id: str) -> str:
        """Why a game cannot be deleted yet, or nothing if it can. Everyone gets one attempt."""
        if (day := _day_of(game_id)) and daily.is_open(day):
            return "It cannot be deleted until its day is over everywhere: you get one attempt."
        if (link := link_of(game_id)) and Challenges(self.database, self.owner).exists(link):
            return "It cannot be deleted while its link works: you get one attempt."
        return ""

    def delete(self, game_id: str) -> None:
        """Delete a game. One that is gone already is no error: a double click asks twice."""
        if not _GAME_ID.fullmatch(game_id):
            return
        if reason := self.why_kept(game_id):
            raise OneAttemptError(reason)
        with self.database.transaction() as connection:
            connection.execute(sql.delete(games).where(_NAMED), self._naming(game_id))

    def save(self, saved: SavedGame, game: Game) -> SavedGame:
        """Replace the loaded game, or raise StaleGameError if another request did so first."""
        if not saved.stored:
            self.add(saved.game, saved.id)
        versions = {"expected": saved.version, "version": saved.version + 1}
        change = self._naming(saved.id) | versions | self._contents(game)
        with self.database.transaction() as connection:
            if connection.execute(_SWAP, change).rowcount != 1:
                raise StaleGameError(saved.id)
        return SavedGame(saved.id, saved.version + 1, saved.created, game)

    def _naming(self, game_id: str) -> dict[str, object]:
        return {"player": self.owner, "game": game_id}

    def _contents(self, game: Game) -> dict[str, object]:
        summary = Summary.of(game, daily.today(self.zone or UTC))
        return {"record": write_record(game), "updated": time.time(), **vars(summary)}


def _read(row: Any) -> SavedGame:
    created = moment(row.created)
    if created is None or not isinstance(row.version, int):
        raise UnreadableGameError("This game's row is damaged.")
    return SavedGame(row.id, row.version, created, read_record(row.record, row.id))
