"""Loads and saves one player's games."""

import re
import secrets
import time
from dataclasses import dataclass, replace
from datetime import UTC, datetime, tzinfo
from typing import Any

import sqlalchemy as sql

from bullscows.game import Game, Match, daily
from bullscows.storage.database import AsBrowser
from bullscows.storage.record import UnreadableGameError, read_record, write_record
from bullscows.storage.summary import summary_of
from bullscows.storage.tables import OWNED, OWNER, challenges, games, moment

_GAME_ID = re.compile(r"[a-z0-9-]{1,40}")
_NAMED = OWNED & (games.c.id == sql.bindparam("game"))
SAVED = sql.select(*games.c["id", "version", "record", "created"])
_LOAD = SAVED.where(_NAMED)
_SWAP = sql.update(games).where(_NAMED, games.c.version == sql.bindparam("expected"))


class StaleGameError(Exception):
    """The game changed after it was loaded."""


@dataclass(frozen=True)
class SavedGame:
    """A match as it was loaded, with the version that a save must still find."""

    id: str
    version: int
    created: datetime
    match: Match
    stored: bool = True  # A puzzle or a challenge is not, until its first move.

    @property
    def game(self) -> Game:
        """The position."""
        return self.match.game


def saved_game(row: Any) -> SavedGame:
    """The game in a row that SAVED selected, or UnreadableGameError."""
    if not (created := moment(row.created)) or not isinstance(row.version, int):
        raise UnreadableGameError("This game's row is damaged.")
    return SavedGame(row.id, row.version, created, read_record(row.record))


@dataclass(frozen=True)
class Games(AsBrowser):
    """One player's games. Nobody else's can be reached through it."""

    zone: tzinfo = UTC

    def add(self, match: Match) -> str:
        """Keep a new game, and return its id."""
        game_id = secrets.token_hex(6)
        self._insert(game_id, match, version=1)
        return game_id

    def load(self, game_id: str) -> SavedGame | None:
        """The game with this id, if there is one."""
        if not _GAME_ID.fullmatch(game_id):
            return None
        return next(map(saved_game, self.rows(_LOAD, game=game_id)), None)

    def save(self, saved: SavedGame, match: Match) -> SavedGame:
        """Replace the loaded game, or raise StaleGameError if another request did so first."""
        write = self._swap if saved.stored else self._insert
        if not write(saved.id, match, saved.version + 1):
            raise StaleGameError(saved.id)
        return replace(saved, version=saved.version + 1, match=match, stored=True)

    def delete(self, game_id: str) -> None:
        """Delete a game. One that is gone already is no error: a double click asks twice."""
        if _GAME_ID.fullmatch(game_id):
            self.change(sql.delete(games).where(_NAMED), game=game_id)

    def _swap(self, game_id: str, match: Match, version: int) -> bool:
        """Whether the game was still at the version before, and so was replaced."""
        return self.change(_SWAP, game=game_id, expected=version - 1, **self._row(match, version))

    def _insert(self, game_id: str, match: Match, version: int) -> bool:
        """Whether it was stored. The statement itself refuses an attempt at one's own link."""
        row = {"id": game_id, "created": time.time()} | self._row(match, version)
        is_own = sql.exists().where(challenges.c.id == match.link, challenges.c.owner == OWNER)
        return self.insert(games, row, ~is_own)

    def _row(self, match: Match, version: int) -> dict[str, object]:
        row = {"record": write_record(match), "version": version, "updated": time.time()}
        return row | summary_of(match, daily.today(self.zone))
