"""What a checker says of one game in a log.

A log whose line 4 gives 1234 a cow too many gets:

    Mark(Verdict.WRONG, [Fault(4, "1234 scores 1 bull and 2 cows, not 1 bull and 3 cows.")])
"""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from bullscows.board import Board
from bullscows.game import Game, Mode, Side
from bullscows.players import guest_called
from bullscows.rules import Code, Rules
from bullscows.text import UnusableFileError


class Verdict(IntEnum):
    """The worst comes first."""

    WRONG, UNREAD, SCORES_OK, OK = range(4)

    def __str__(self) -> str:
        return self.name.lower().replace("_", " ")


class Fault(NamedTuple):
    """Something wrong with a line, or with the whole log if the line is 0."""

    line: int
    reason: str

    def __str__(self) -> str:
        return f"Line {self.line}: {self.reason}" if self.line else self.reason


class LengthFault(Fault):
    """It might be no fault in a course that allows another number of turns."""


class RulesFault(Fault):
    """It might be no fault in a course with other rules."""


class LogError(UnusableFileError):
    """A log is wrong. The message has a line for each fault."""

    def __init__(self, *faults: Fault) -> None:
        super().__init__("\n".join(map(str, faults)))
        self.faults = faults


class UnreadLogError(LogError):
    """A log could not be made out, so it is neither right nor wrong. Its one fault says why."""


def unread(line: int, reason: str) -> UnreadLogError:
    """The error to raise when in doubt."""
    return UnreadLogError(Fault(line, reason))


class Mark(NamedTuple):
    """A verdict. Only a game that passed is built, and an unread one has just its cause."""

    verdict: Verdict
    faults: Sequence[Fault] = ()
    boards: Sequence[tuple[str, Board]] = ()  # What it calls each side, and the clues as logged.
    game: Game | None = None
    ending: str = ""  # The log's own closing words.
    note: str = ""  # Where it leaves the format, and what could not be checked.
    has_other_wording: bool = False  # Then only its scores were checked, for Side A and B.


def game_between(secrets: dict[str, Code | None], rules: Rules, equal_turns: bool) -> Game:
    """A new game between these names, each with its own secret. In a solo the first has none."""
    first, second = (
        Side(number, name, guest_called(name), secret, Board(rules))
        for number, (name, secret) in enumerate(secrets.items(), 1)
    )
    return Game(Mode.DUEL if first.secret else Mode.SOLO, (first, second), equal_turns)
