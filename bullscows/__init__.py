"""The Bulls & Cows engine. The names listed here are public; the modules behind them are not."""

from bullscows.board import Board
from bullscows.players import Casual, Easy, Expert, Hard, Medium, best_guess
from bullscows.rules import BINARY, CLASSIC, PRESETS, InvalidCodeError, Rules, Score, score

__all__ = [
    "BINARY",
    "CLASSIC",
    "PRESETS",
    "Board",
    "Casual",
    "Easy",
    "Expert",
    "Hard",
    "InvalidCodeError",
    "Medium",
    "Rules",
    "Score",
    "best_guess",
    "score",
]
