"""One of the two sides of a game."""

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
        return self.player.is_you

    @property
    def label(self) -> str:
        """Its name on a page."""
        return "You" if self.is_you else self.name
