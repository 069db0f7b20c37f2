"""What all AIs share."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from copy import copy
from typing import Self

from bullscows.board import Board
from bullscows.chance import new_seed, pick
from bullscows.players.player import Player
from bullscows.rules import Code, Rules


class Computer(Player, ABC):
    """Picks one of its options. The same seed and the same board give the same pick.

    A subclass needs only `options`. Its name is the class's, unless it gives another. The built-in
    AIs remember nothing between guesses, but yours may.
    """

    seed = 0  # For a subclass whose __init__ does not call this one.

    def __init__(self, seed: int | None = None) -> None:
        self.seed = self._new_seed() if seed is None else seed

    def __repr__(self) -> str:
        return f"{type(self).__name__}(seed={self.seed})"

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if "name" not in vars(cls):
            cls.name = cls.__name__

    def choose_secret(self, rules: Rules) -> Code:
        return rules.random_code()

    def guess(self, board: Board) -> Code:
        options = self.options(board)
        if isinstance(options, str) or not hasattr(options, "__getitem__"):
            raise TypeError(
                f"The options of {self.name} must be a list of codes, not "
                f"{type(options).__name__}. End it with a line such as: return [guess]"
            )
        if not options:
            raise ValueError(
                f"{self.name} has no code left to guess: no options on turn {board.turn}."
            )
        return pick(options, self.seed, board.turn)

    def afresh(self) -> Self:
        twin = copy(self)
        twin.seed = self._new_seed()
        return twin

    def _new_seed(self) -> int:
        return new_seed()

    @abstractmethod
    def options(self, board: Board) -> Sequence[Code]:
        """The codes that this player is equally willing to guess."""
