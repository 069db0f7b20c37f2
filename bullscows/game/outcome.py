"""The sides of a game, and how it ended for them."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto

from bullscows.board import Board
from bullscows.players import Human, Player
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
    def label(self) -> str:
        """Its name on a page."""
        return label_for(self.name)

    @property
    def is_you(self) -> bool:
        """Whether it goes by the name of the person at the keyboard, here or in a log."""
        return self.label == "You"


def label_for(name: str) -> str:
    """What a page calls the side with this name."""
    return "You" if name.casefold() in (Human.name.casefold(), "you") else name


class Ending(Enum):
    """Why a game ended."""

    BROKEN = auto()  # One side broke a code.
    BOTH_BROKEN = auto()  # Under equal turns, both did on the same turn.
    NEITHER_BROKEN = auto()  # A duel ran out of turns.
    HELD = auto()  # A one-sided game ran out of turns.


class Result(StrEnum):
    """How a game went for one side."""

    WIN = auto()
    DRAW = auto()
    LOSS = auto()


@dataclass(frozen=True)
class Outcome:
    """Why a game ended, and the side that alone broke a code, if one did."""

    ending: Ending
    winner: Side | None = None

    def result_for(self, side: Side) -> Result:
        """How it went for one side. A code that held is a win for its maker, side 2."""
        if self.winner:
            return Result.WIN if side.number == self.winner.number else Result.LOSS
        if self.ending is Ending.HELD:
            return Result.WIN if side.number == 2 else Result.LOSS
        return Result.DRAW
