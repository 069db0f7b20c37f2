"""The Bulls & Cows engine. The names listed here are public; the modules behind them are not."""

from bullscows.board.board import Board
from bullscows.players.player import Easy, Expert, Hard, Medium
from bullscows.players.strategy import best_guess
from bullscows.rules import BINARY, CLASSIC, InvalidCodeError, Rules, Score, score

__all__ = [
    "BINARY",
    "CLASSIC",
    "Board",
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
