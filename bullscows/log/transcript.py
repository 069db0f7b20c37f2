"""What a log says, as plain data. None of it has been checked against the rules."""

from typing import NamedTuple

from bullscows.rules import Code, Rules, Score, score


class Secret(NamedTuple):
    """A secret, with its line and the words before it."""

    line: int
    words: str
    code: Code


class Guess(NamedTuple):
    """A guess with its score as logged. A win that is only told in words has no score line."""

    line: int
    words: str
    code: Code
    score: Score
    score_line: int


def misses(guesses: list[Guess], secret: Code) -> int:
    """How many of the logged scores are not those of this secret."""
    return sum(len(g.code) != len(secret) or score(secret, g.code) != g.score for g in guesses)


class Claim(NamedTuple):
    """A closing sentence: this side, counted from 0, won or lost.

    With no side, it says that someone won, or else that nobody did.
    """

    line: int
    side: int | None
    won: bool
    sure: bool  # Whether it can mean nothing else.


class LoggedSide(NamedTuple):
    """A side, each secret that is given as its own, and its guesses at the other's."""

    name: str
    secrets: list[Secret]
    guesses: list[Guess]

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
    claims: list[Claim]
    stray_line: int  # Where a code follows the last guess for no known reason, or 0.

    @property
    def is_duel(self) -> bool:
        """Whether both sides guess."""
        return bool(self.first.secrets)

    @property
    def pairs(self) -> list[tuple[LoggedSide, LoggedSide]]:
        """Each side that guesses, with the side whose secret it is after."""
        both = [(self.first, self.second), (self.second, self.first)]
        return both if self.is_duel else both[:1]
