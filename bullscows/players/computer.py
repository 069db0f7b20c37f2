"""What all AIs share."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Self

from bullscows.board import Board
from bullscows.chance import new_seed, pick
from bullscows.players.player import Player
from bullscows.rules import CLASSIC, Code, Rules, score

# Every AI that the game offers, by its kind, in the order of their definitions.
AIS: dict[str, type["Computer"]] = {}


@dataclass(frozen=True)
class Computer(Player, ABC):
    """Picks among its options. The pick depends only on the seed and the board.

    A subclass needs only `options`. One with a `kind` of its own joins `AIS`, unless it is
    declared with `listed=False`.
    """

    seed: int = field(default_factory=new_seed)

    def __init_subclass__(cls, listed: bool = True) -> None:
        super().__init_subclass__()
        if not hasattr(cls, "name"):
            cls.name = cls.__name__
        if listed and "kind" in vars(cls):
            AIS.setdefault(cls.kind, cls)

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
