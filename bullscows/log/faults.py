"""Why a log is refused."""

from typing import NamedTuple

from bullscows.text import UnusableFileError

A_GUESS = "A line such as “Ann guessed 1234: 1 bull, 2 cows” would do."
A_SECRET = "A line such as “Ann's code: 4568” would do."


class Fault(NamedTuple):
    """Something wrong with a line, or with the whole log if the line is 0."""

    line: int
    reason: str

    def __str__(self) -> str:
        return f"Line {self.line}: {self.reason}" if self.line else self.reason


class LogError(UnusableFileError):
    """A log does not describe a whole game. The message has a line for each fault."""

    def __init__(self, *faults: Fault) -> None:
        super().__init__(*faults)
        self.faults = faults

    def __str__(self) -> str:
        return "\n".join(map(str, self.faults))


class UnreadLogError(LogError):
    """A log could not be made out, so it is neither right nor wrong. Its one fault says why."""


def unread(line: int, reason: str) -> UnreadLogError:
    """The error to raise when in doubt."""
    return UnreadLogError(Fault(line, reason))
