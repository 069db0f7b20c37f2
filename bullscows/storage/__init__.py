"""Where games are kept: the database, its tables, and a game's stored record."""

from bullscows.storage.database import DatabaseError, configured_url
from bullscows.storage.games import (
    Games,
    SavedGame,
    StaleGameError,
    UnfinishedGameError,
    UnknownGameError,
    UnreadableGame,
    can_delete,
    daily_id,
    new_game_id,
)
from bullscows.storage.record import UnreadableGameError
from bullscows.storage.results import results
from bullscows.storage.store import Store

__all__ = [
    "DatabaseError",
    "Games",
    "SavedGame",
    "StaleGameError",
    "Store",
    "UnfinishedGameError",
    "UnknownGameError",
    "UnreadableGame",
    "UnreadableGameError",
    "can_delete",
    "configured_url",
    "daily_id",
    "new_game_id",
    "results",
]
