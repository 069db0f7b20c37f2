"""Reads a guess file: text in, codes and skipped lines out.

The first code becomes a secret, so a title must never pass for a code, nor a code be dropped
without a report. Whatever is in doubt is skipped and reported.
"""

import re
from dataclasses import dataclass
from typing import NamedTuple

from bullscows.rules import CLASSIC, COMMAS, DASHES, Code, InvalidCodeError, Rules
from bullscows.text import UnusableFileError, counted, lines_of

SKIPPED_LINES_KEPT = 20

_COMMENT = re.compile("[#＃]")
# Spreadsheets write "0472", '0472 or ="0472" to keep a leading zero.
_QUOTING = re.compile('=(?=")|["\'‘’“”]')
# "1.2019" may be a date and "-1234" a number, so those two markers need a space after them.
_LIST_MARKER = re.compile(rf"^(?:[(（]?\d{{1,3}}(?:[)）．]|[.:]\s)|[{DASHES}*+]\s|[•·‣◦・])")
_CELL = re.compile(rf"[^{COMMAS};；\t]+")
_DIGIT_RUN = re.compile(r"\d+")


class SkippedLine(NamedTuple):
    """A line that is not a code. Its text is left out, since part of it may be the secret."""

    number: int
    reason: str


@dataclass(frozen=True)
class GuessFile:
    """All that a game can use of a file: a secret, a guess for each turn, and the report."""

    codes: tuple[Code, ...]
    skipped: tuple[SkippedLine, ...] = ()
    more_skipped: int = 0
    name: str = ""  # What its owner called the file.

    @property
    def skipped_count(self) -> int:
        """How many lines were skipped, listed or not."""
        return len(self.skipped) + self.more_skipped


def read_guess_file(text: str, rules: Rules = CLASSIC) -> GuessFile:
    """Read a file with at least one valid code, or raise UnusableFileError."""
    codes: list[Code] = []
    skipped: list[SkippedLine] = []
    more_skipped = 0
    for number, line in enumerate(lines_of(text), 1):
        try:
            codes += _codes_on(line, rules)[: 1 + rules.turns - len(codes)]
        except InvalidCodeError as error:
            if len(skipped) < SKIPPED_LINES_KEPT:
                skipped.append(SkippedLine(number, _reason(line, error)))
            else:
                more_skipped += 1
    if not codes:
        example = f" Line {skipped[0].number}: {skipped[0].reason}" if skipped else ""
        raise UnusableFileError(
            f"That file has no valid code. It must be plain text, a code to a line.{example}"
        )
    return GuessFile(tuple(codes), tuple(skipped), more_skipped)


def _reason(line: str, error: InvalidCodeError) -> str:
    # Digits in an encoding that is not read come out as other characters, some beyond ASCII.
    return str(error) if line.isascii() else f"{error} If it is a code, save the file as UTF-8."


def _codes_on(line: str, rules: Rules) -> list[Code]:
    if line in rules:
        return [line]
    text = _QUOTING.sub(" ", _COMMENT.split(line, maxsplit=1)[0]).strip()
    if not text:
        return []
    text = _LIST_MARKER.sub("", text)
    if any(char.isalpha() and char not in DASHES for char in text):
        raise InvalidCodeError("It has words or letters in it.")
    cells = [cell for cell in _CELL.findall(text) if not cell.isspace()]
    if _is_spelled_out(text) and sum(map(str.isdecimal, text)) < 2 * rules.length:
        return [rules.parse(" ".join(cells))]
    return [code for cell in cells for code in _codes_in(cell, rules)]


def _codes_in(cell: str, rules: Rules) -> list[Code]:
    pieces = cell.split()
    if _is_spelled_out(cell) and len(pieces[0]) < rules.length:
        return [rules.parse(cell)]
    return [_whole_code(piece, rules) for piece in pieces]


def _whole_code(piece: str, rules: Rules) -> Code:
    if f"0{piece}" in rules:
        raise InvalidCodeError(
            "A number there is one digit short. A spreadsheet may have lost its leading zero."
        )
    if piece.isdecimal() and len(piece) != rules.length:
        digits = counted(len(piece), "digit")
        raise InvalidCodeError(f"A number there has {digits}, and a code needs {rules.length}.")
    code = rules.parse(piece)
    if not piece.isdecimal() and not _is_spelled_out(piece):
        raise InvalidCodeError("It has separate numbers, which are never joined into a code.")
    return code


def _is_spelled_out(text: str) -> bool:
    """Whether it has digits and each stands alone, as in "0 4 7 2" or "0-4-7-2"."""
    return max(map(len, _DIGIT_RUN.findall(text)), default=0) == 1
