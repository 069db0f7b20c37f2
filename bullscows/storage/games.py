"""Loads and saves one player's games."""

import re
import secrets
import time
from dataclasses import dataclass, replace
from datetime import UTC, datetime, tzinfo

import sqlalchemy as sql

from bullscows.game import Game, Match, daily
from bullscows.storage.connections import insert_if_absent
from bullscows.storage.database import Database
from bullscows.storage.record import UnreadableGameError, read_record, write_record
from bullscows.storage.summary import Summary
from bullscows.storage.tables import OWNER, games, moment

_GAME_ID = re.compile(r"[a-z0-9-]{1,40}")
_NAMED = (games.c.owner == OWNER) & (games.c.id == sql.bindparam("game"))
_LOAD = sql.select(*games.c["version", "record", "created"]).where(_NAMED)
SWAP = sql.update(games).where(_NAMED, games.c.version == sql.bindparam("expected"))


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


@dataclass(frozen=True)
class Games:
    """One player's games. Nobody else's can be reached through it."""

    database: Database
    player: str
    zone: tzinfo = UTC

    def add(self, match: Match, game_id: str = "") -> str:
        """Keep a new game, and return its id. If the id is taken, the game that has it stays."""
        game_id = game_id or secrets.token_hex(6)
        row = {"player": self.player, "id": game_id, "created": time.time()}
        with self.database.transaction() as connection:
            insert = insert_if_absent(connection, games).values(owner=OWNER)
            connection.execute(insert, row | self._contents(match, 1))
        return game_id

    def load(self, game_id: str) -> SavedGame | None:
        """The game with this id, if there is one."""
        if not _GAME_ID.fullmatch(game_id):
            return None
        if not (rows := self.database.rows(_LOAD, **self._naming(game_id))):
            return None
        row = rows[0]
        if not (created := moment(row.created)) or not isinstance(row.version, int):
            raise UnreadableGameError("This game's row is damaged.")
        return SavedGame(game_id, row.version, created, read_record(row.record, game_id))

    def save(self, saved: SavedGame, match: Match) -> SavedGame:
        """Replace the loaded game, or raise StaleGameError if another request did so first."""
        if not saved.stored:
            self.add(saved.match, saved.id)
        expected = self._naming(saved.id) | {"expected": saved.version}
        change = self._contents(match, saved.version + 1)
        with self.database.transaction() as connection:
            if connection.execute(SWAP, expected | change).rowcount != 1:
                raise StaleGameError(saved.id)
        return replace(saved, version=saved.version + 1, match=match, stored=True)

    def delete(self, game_id: str) -> None:
        """Delete a game. One that is gone already is no error: a double click asks twice."""
        if _GAME_ID.fullmatch(game_id):
            with self.database.transaction() as connection:
                connection.execute(sql.delete(games).where(_NAMED), self._naming(game_id))

    def _naming(self, game_id: str) -> dict[str, object]:
        return {"player": self.player, "game": game_id}

    def _contents(self, match: Match, version: int) -> dict[str, object]:
        summary = vars(Summary.of(match, daily.today(self.zone))) | {"summarised": version}
        return {
            "record": write_record(match),
            "version": version,
            "updated": time.time(),
            **summary,
        }
