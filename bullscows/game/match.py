"""A game, and all that is kept about it beside the rules of play."""

from dataclasses import dataclass, field, replace
from datetime import date
from enum import StrEnum

from bullscows.chance import new_seed
from bullscows.game.game import Game
from bullscows.players import FilePlayer
from bullscows.rules import Code


class Origin(StrEnum):
    """Where a game came from."""

    PLAYED = "played"
    DAILY = "daily"
    PAST = "past"  # A daily puzzle that was begun after its day.
    PRACTICE = "practice"
    IMPORTED = "imported"  # Read from a log.
    CHALLENGE = "challenge"
    KNOWN_SECRET = "known-secret"  # A rematch against a file, or one's own challenge.
    SECOND_ATTEMPT = "second-attempt"  # At a puzzle or challenge, in games that were added.


@dataclass(frozen=True)
class Attempt:
    """How someone did on a challenge's code. A sender who chose the code has no guesses."""

    guesses: tuple[Code, ...] = ()
    assisted: bool = False
    gave_up: bool = False


@dataclass(frozen=True)
class Match:
    """What is stored and shown."""

    game: Game
    origin: Origin = Origin.PLAYED
    day: date | None = None  # A daily puzzle's date. A second attempt keeps it.
    link: str | None = None  # The challenge that it is an attempt at.
    sender: Attempt | None = None  # In a challenge.
    hints: tuple[int, ...] = ()  # The turn of each hint taken.
    seed: int = field(default_factory=new_seed)  # Makes all the hints those of one Expert.
    scores_only: bool | None = None  # Of a log: whether its verdict was "scores ok", if known.
    remarks: tuple[str, ...] = ()  # What else the checker said of that log.

    def __post_init__(self) -> None:
        if self.origin in (Origin.DAILY, Origin.PAST) and self.day is None:
            raise ValueError("A daily puzzle has a day.")
        if (self.origin is Origin.CHALLENGE) != (self.link is not None):
            raise ValueError("A challenge has a link, and no other game does.")

    @property
    def puzzle_day(self) -> date | None:
        """The date of the puzzle, if this is the attempt at it that counts."""
        return None if self.origin is Origin.SECOND_ATTEMPT else self.day

    def at(self, game: Game) -> "Match":
        """The same match, at a later position."""
        return replace(self, game=game)

    def advance(self) -> "Match":
        """The same match, once the computer has played its turns."""
        return self.at(self.game.advance())

    def rematch(self) -> "Match":
        """A new match between the same players. A file keeps its secret."""
        has_file = any(isinstance(side.player, FilePlayer) for side in self.game.sides)
        return Match(self.game.rematch(), Origin.KNOWN_SECRET if has_file else Origin.PLAYED)
