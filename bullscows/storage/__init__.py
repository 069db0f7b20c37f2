"""Where games are kept: the database, its tables, a game's stored record, and the history."""

from bullscows.storage.database import DatabaseError, configured_url
from bullscows.storage.games import (
    ClosedPuzzleError,
    Games,
    SavedGame,
    StaleGameError,
    UnfinishedGameError,
    UnknownGameError,
    can_delete,
    daily_id,
)
from bullscows.storage.history import Figures, History
from bullscows.storage.record import UnreadableGameError
from bullscows.storage.store import Store
from bullscows.storage.summary import Summary

__all__ = [
    "ClosedPuzzleError",
    "DatabaseError",
    "Figures",
    "Games",
    "History",
    "SavedGame",
    "StaleGameError",
    "Store",
    "Summary",
    "UnfinishedGameError",
    "UnknownGameError",
    "UnreadableGameError",
    "can_delete",
    "configured_url",
    "daily_id",
]
