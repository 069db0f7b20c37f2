"""Where games are kept: the database, its tables, a game's stored record, and the history."""

from bullscows.storage.connections import DatabaseError, configured_url
from bullscows.storage.database import Database
from bullscows.storage.games import (
    ClosedPuzzleError,
    Games,
    OneAttemptError,
    SavedGame,
    StaleGameError,
    UnfinishedGameError,
    UnknownGameError,
    can_delete,
    daily_id,
)
from bullscows.storage.history import Figures, History
from bullscows.storage.pruning import count_old, delete_old
from bullscows.storage.record import UnreadableGameError
from bullscows.storage.summary import Summary

__all__ = [
    "ClosedPuzzleError",
    "Database",
    "DatabaseError",
    "Figures",
    "Games",
    "History",
    "OneAttemptError",
    "SavedGame",
    "StaleGameError",
    "Summary",
    "UnfinishedGameError",
    "UnknownGameError",
    "UnreadableGameError",
    "can_delete",
    "configured_url",
    "count_old",
    "daily_id",
    "delete_old",
]
