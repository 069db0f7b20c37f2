"""Where games are kept: the database, its tables, a game's stored record, and the history."""

from bullscows.storage.challenges import Challenges, UnknownChallengeError
from bullscows.storage.connections import DatabaseError, configured_url
from bullscows.storage.database import Database
from bullscows.storage.games import Games, SavedGame, StaleGameError
from bullscows.storage.history import Entry, Figures, History
from bullscows.storage.pruning import count_old, delete_old
from bullscows.storage.record import UnreadableGameError
from bullscows.storage.summary import Summary

__all__ = [
    "Challenges",
    "Database",
    "DatabaseError",
    "Entry",
    "Figures",
    "Games",
    "History",
    "SavedGame",
    "StaleGameError",
    "Summary",
    "UnknownChallengeError",
    "UnreadableGameError",
    "configured_url",
    "count_old",
    "delete_old",
]
