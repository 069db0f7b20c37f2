"""What a log says, as plain data. None of it has been checked against the rules."""

from dataclasses import dataclass
from typing import NamedTuple

from bullscows.log.faults import Fault
from bullscows.rules import Code, Rules, Score, score


class Turn(NamedTuple):
    """A turn's number as logged."""

    line: int
    number: int


@dataclass
class Mention:
    """Digits that are meant as a code, valid or not. With a score, it is a guess."""

    line: int
    words: str  # Those before it.
    digits: str
    code: Code  # The digits, with a lost leading zero put back.
    is_secret: bool  # Whether it is called one.
    turn: Turn | None
    score: Score = Score(0, 0)  # noqa: RUF009
    score_line: int = 0  # A win that is only told in words has none.


def misses(guesses: list[Mention], secret: Code) -> int:
    """How many of the logged scores are not those of this secret."""
    return sum(len(g.code) != len(secret) or score(secret, g.code) != g.score for g in guesses)


def duel_misses(boards: list[list[Mention]], first: Mention, second: Mention) -> int:
    """How many scores are wrong, if these are the first side's own secret and the second's."""
    return misses(boards[0], second.code) + misses(boards[1], first.code)


class Claim(NamedTuple):
    """A closing sentence: this side, counted from 0, won or lost. With no side, nobody won."""

    line: int
    side: int | None
    won: bool
    sure: bool  # Whether it can mean nothing else.


class Count(NamedTuple):
    """A closing sentence: the game took this many guesses."""

    line: int
    guesses: int
    sure: bool


class LoggedSide(NamedTuple):
    """A side, each secret that is given as its own, and its guesses at the other's."""

    name: str
    who: frozenset[str]  # The words that it goes by.
    secrets: list[Mention]
    guesses: list[Mention]

    @property
    def secret(self) -> Code | None:
        """The first of its secrets."""
        return self.secrets[0].code if self.secrets else None


class Transcript(NamedTuple):
    """The sides in order of play. In a one-sided game, the first has no secret."""

    rules: Rules
    equal_turns: bool
    first: LoggedSide
    second: LoggedSide
    ending: str  # Its own closing words.
    claims: list[Claim | Count]
    stray_line: int  # Where a code follows the last guess for no known reason, or 0.
    doubts: list[Fault]  # Why it may have been misread. With any, it cannot be called wrong.
    quitter: str  # Who is said to have given up, if anyone.

    @property
    def is_duel(self) -> bool:
        """Whether both sides guess."""
        return bool(self.first.secrets)

    @property
    def pairs(self) -> list[tuple[LoggedSide, LoggedSide]]:
        """Each side that guesses, with the side whose secret it is after."""
        both = [(self.first, self.second), (self.second, self.first)]
        return both if self.is_duel else both[:1]

    @property
    def boards(self) -> list[list[Mention]]:
        """The guesses of each side that guesses."""
        return [side.guesses for side, _ in self.pairs]
