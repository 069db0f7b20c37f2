"""The Bulls & Cows engine. The names listed here are public; the modules behind them are not."""

from bullscows.arena import measure
from bullscows.board import Board
from bullscows.game import Game
from bullscows.players import Casual, Computer, Easy, Expert, Hard, Medium, best_guess
from bullscows.rules import BINARY, CLASSIC, PRESETS, InvalidCodeError, Rules, Score, score

__all__ = [
    "BINARY",
    "CLASSIC",
    "PRESETS",
    "Board",
    "Casual",
    "Computer",
    "Easy",
    "Expert",
    "Game",
    "Hard",
    "InvalidCodeError",
    "Medium",
    "Rules",
    "Score",
    "best_guess",
    "measure",
    "score",
]
