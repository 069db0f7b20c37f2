"""What all AIs share."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import ClassVar, Self

from bullscows.board import Board
from bullscows.chance import new_seed, pick
from bullscows.players.player import Player
from bullscows.rules import CLASSIC, Code, Rules, score


@dataclass(frozen=True)
class Computer(Player, ABC):
    """Picks among its options. The pick depends only on the seed and the board.

    A subclass needs only `options`. Its name is the class's, unless it gives another.
    """

    seed: int = field(default_factory=new_seed)
    is_offered: ClassVar[bool] = False

    def __init_subclass__(cls, listed: bool = True) -> None:
        """An AI with a `kind` of its own is offered to play, unless it says `listed=False`."""
        super().__init_subclass__()
        cls.is_offered = listed and "kind" in vars(cls)
        if "name" not in vars(cls):
            cls.name = cls.__name__

    def choose_secret(self, rules: Rules) -> Code:
        return rules.random_code()

    def guess(self, board: Board) -> Code:
        options = self.options(board)
        if isinstance(options, str) or not hasattr(options, "__getitem__"):
            given = type(options).__name__
            raise TypeError(f"The options of {self.name} must be a list of codes, not {given}.")
        if not options:
            raise ValueError(
                f"{self.name} has no code left to guess: no options on turn {board.turn}."
            )
        return pick(options, self.seed, board.turn)

    def afresh(self) -> Self:
        return replace(self, seed=new_seed())

    @abstractmethod
    def options(self, board: Board) -> Sequence[Code]:
        """The codes that this player is equally willing to guess."""


def guesses_needed(player: Computer, secret: Code, rules: Rules = CLASSIC) -> int:
    """How long the player takes to find the secret, with no limit on turns."""
    board = Board(rules)
    while (guess := player.guess(board)) != secret:
        board = board.after(guess, score(secret, guess))
    return board.turn
