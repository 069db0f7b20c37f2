"""The Bulls & Cows engine. The names listed here are public; the modules behind them are not."""

from bullscows.board import Board
from bullscows.players import Easy, Hard, Medium
from bullscows.rules import BINARY, CLASSIC, InvalidCodeError, Rules, Score, score

__all__ = [
    "BINARY",
    "CLASSIC",
    "Board",
    "Easy",
    "Hard",
    "InvalidCodeError",
    "Medium",
    "Rules",
    "Score",
    "score",
]
