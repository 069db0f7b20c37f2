"""Who takes part in a game: its two sides, and the sender of a challenge."""

from dataclasses import dataclass

from bullscows.board import Board
from bullscows.players import Player
from bullscows.rules import Code


@dataclass(frozen=True)
class Side:
    """A player, its own secret, and its board of guesses at the other secret."""

    number: int
    name: str
    player: Player
    secret: Code | None
    board: Board

    @property
    def is_you(self) -> bool:
        """Whether it is the person at the keyboard, here or in a log."""
        return self.player.is_person

    @property
    def label(self) -> str:
        """Its name on a page."""
        return "You" if self.is_you else self.name


@dataclass(frozen=True)
class Attempt:
    """How the sender of a challenge did on its code. One who chose the code has no guesses."""

    guesses: tuple[Code, ...] = ()
    assisted: bool = False
