"""A game and its outcome, the moves of hand scoring, and the daily puzzle."""

from bullscows.game import daily, handscoring
from bullscows.game.game import Due, Game, IllegalMoveError, Mode, Origin
from bullscows.game.outcome import Ending, Outcome, Result, Side

__all__ = [
    "Due",
    "Ending",
    "Game",
    "IllegalMoveError",
    "Mode",
    "Origin",
    "Outcome",
    "Result",
    "Side",
    "daily",
    "handscoring",
]
