"""Where games are kept: the database, its tables, a game's stored record, and the history."""

from bullscows.storage.challenges import Challenges, Finisher, Link
from bullscows.storage.connections import DatabaseError, configured_url
from bullscows.storage.database import Database
from bullscows.storage.games import Games, SavedGame, StaleGameError
from bullscows.storage.history import RUN_LENGTH, Figures, History
from bullscows.storage.keys import KEY_LETTERS, PRIVATE_LINK_LETTERS, Keys, successor
from bullscows.storage.pruning import count_old, delete_old
from bullscows.storage.record import UnreadableGameError

__all__ = [
    "KEY_LETTERS",
    "PRIVATE_LINK_LETTERS",
    "RUN_LENGTH",
    "Challenges",
    "Database",
    "DatabaseError",
    "Figures",
    "Finisher",
    "Games",
    "History",
    "Keys",
    "Link",
    "SavedGame",
    "StaleGameError",
    "UnreadableGameError",
    "configured_url",
    "count_old",
    "delete_old",
    "successor",
]
