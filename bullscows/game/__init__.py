"""A game and its outcome, the moves of hand scoring, and the daily puzzle with its streaks."""

from bullscows.game import daily, handscoring
from bullscows.game.game import Due, Game, IllegalMoveError, Mode, Origin
from bullscows.game.outcome import Ending, Outcome, Result
from bullscows.game.side import Side
from bullscows.game.streaks import Streaks, extends_streak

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
    "Streaks",
    "daily",
    "extends_streak",
    "handscoring",
]
