"""How a game ended, and what that means for each side."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto

from bullscows.game.side import Side


class Ending(Enum):
    """Why a game ended."""

    BROKEN = auto()  # One side broke a code.
    BOTH_BROKEN = auto()  # Under equal turns, both did on the same turn.
    NEITHER_BROKEN = auto()  # A duel ran out of turns.
    HELD = auto()  # A one-sided game ran out of turns.
    GIVEN_UP = auto()
    STOPPED = auto()  # Its log ends early, and does not say why.


class Result(StrEnum):
    """How a game went for one side."""

    WIN = auto()
    DRAW = auto()
    LOSS = auto()


@dataclass(frozen=True)
class Outcome:
    """Why a game ended. The winner is the only side that broke a code, or whose rival gave up."""

    ending: Ending
    winner: Side | None = None

    def result_for(self, side: Side) -> Result:
        """How it went for one side. A code that held is a win for its maker, side 2."""
        if self.winner:
            return Result.WIN if side.number == self.winner.number else Result.LOSS
        if self.ending in (Ending.HELD, Ending.GIVEN_UP):
            return Result.WIN if side.number == 2 else Result.LOSS
        return Result.DRAW
