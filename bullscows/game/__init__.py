"""A game and its outcome, hand scoring, challenges, and the daily puzzle with its streaks."""

from bullscows.game import challenge, daily, handscoring
from bullscows.game.game import Due, Game, HandScoring, IllegalMoveError, Mode
from bullscows.game.match import Attempt, Match, Origin
from bullscows.game.outcome import Ending, Outcome, Result
from bullscows.game.side import Side
from bullscows.game.streaks import Streaks, can_extend_streak, extends_streak

__all__ = [
    "Attempt",
    "Due",
    "Ending",
    "Game",
    "HandScoring",
    "IllegalMoveError",
    "Match",
    "Mode",
    "Origin",
    "Outcome",
    "Result",
    "Side",
    "Streaks",
    "can_extend_streak",
    "challenge",
    "daily",
    "extends_streak",
    "handscoring",
]
