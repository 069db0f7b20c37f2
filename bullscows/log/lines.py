"""Reads one line of the format.

>>> line = read_line(4, "ANN guessed (1234) scoring 1 bulls and 2 cows.")
>>> line.kind, line.side, line.value, line.score
(<Kind.GUESS: 3>, 'ann', '1234', Score(bulls=1, cows=2))
"""

import re
from enum import Enum, auto
from typing import NamedTuple

from bullscows.log.writer import UNKNOWN
from bullscows.rules import Score


class Kind(Enum):
    """What a line says."""

    SECRET = auto()
    TURN = auto()
    GUESS = auto()
    WIN = auto()
    GAVE_UP = auto()
    NO_WINNER = auto()
    OWN = auto()  # It is none of the format's.


CLOSING = Kind.WIN, Kind.GAVE_UP, Kind.NO_WINNER

_GAP = r"[\ ,:()\[\]{}]"  # Spaces, commas, colons and brackets do not matter.
_NAME = r"(?P<name> .{1,99} )"
_PATTERNS = {
    Kind.SECRET: rf"{_NAME} 's? \ code {_GAP}* (?P<value> \d+ | {UNKNOWN} )",
    Kind.TURN: rf"{_GAP}* turn {_GAP}* (?P<value> \d+ )",
    Kind.GUESS: rf"""{_NAME} \b guessed {_GAP}* (?P<value> \d+ ) {_GAP}* scoring {_GAP}*
        (?P<bulls> \d ) {_GAP}* bull (?: \(?s )? {_GAP}* and {_GAP}*
        (?P<cows> \d ) {_GAP}* cow (?: \(?s )?""",
    Kind.WIN: rf"{_NAME} \b wins?",
    Kind.GAVE_UP: rf"{_NAME} \b gave\ up",
    Kind.NO_WINNER: rf"""{_GAP}*
        (?P<value> the\ game\ is\ a\ draw | the\ code\ was\ not\ broken )""",
}
_FORMAT = {
    kind: re.compile(pattern, re.VERBOSE | re.IGNORECASE | re.ASCII)
    for kind, pattern in _PATTERNS.items()
}


class Line(NamedTuple):
    """A line of the log."""

    number: int
    text: str
    kind: Kind = Kind.OWN
    name: str = ""  # As it is written.
    value: str = ""  # A code, a turn's number, or the words of an ending with no winner.
    score: Score = Score(0, 0)

    @property
    def side(self) -> str:
        """The name, without what may differ from one of its lines to the next."""
        return re.sub(_GAP, "", self.name).casefold()

    def says_the_same(self, other: "Line") -> bool:
        """Whether the two differ in nothing but their scores."""
        return (self.kind, self.side, self.value) == (other.kind, other.side, other.value)


def read_line(number: int, text: str) -> Line:
    """Case, spacing, plurals, commas, colons, brackets and what closes a line do not matter."""
    plain = " ".join(text.replace("’", "'").split()).rstrip(" .!:,)]}")
    plain = re.sub("(?i)^your code", "You's code", re.sub("(?i)^my code", "I's code", plain))
    for kind, pattern in _FORMAT.items():
        if match := pattern.fullmatch(plain):
            found = match.groupdict()
            name, value = found.get("name", "").rstrip(" ,:("), found.get("value", "").lower()
            got = Score(int(found.get("bulls", 0)), int(found.get("cows", 0)))
            return Line(number, text, kind, name, value, got)
    return Line(number, text)


def read_lines(texts: list[str]) -> list[Line]:
    """Every line that is more than a row of punctuation."""
    numbered = enumerate(texts, 1)
    return [read_line(number, text) for number, text in numbered if any(map(str.isalnum, text))]
