"""Reads a guess file: text in, codes and skipped lines out.

The first code becomes a secret, so a title must never pass for a code, nor a code be dropped
without a report. Whatever is in doubt is skipped and reported.
"""

import re
from dataclasses import dataclass
from typing import NamedTuple

from bullscows.rules import CLASSIC, Code, InvalidCodeError, Rules
from bullscows.text import COMMAS, DASHES, UnusableFileError, counted, lines_of

SKIPPED_LINES_KEPT = 20
MOST_CHARACTERS = 10_000  # A game plays nine codes at most, so no more is read.

_COMMENT = re.compile("[#＃]|//")
# Spreadsheets write "0472", '0472 or ="0472" to keep a leading zero.
_QUOTING = re.compile('=(?=")|["\'‘’“”]')
# "1.2019" may be a date and "-1234" a number, so those two markers need a space after them.
_HASH_NUMBER = re.compile(r"[#＃](\d{1,3})(?:[.:)]\s*+|\s++)(?=\D*+\d|\S++$)")
_LIST_MARKER = re.compile(rf"[(（]?(?P<number>\d{{1,3}})(?:[)）．]|[.:]\s)|[{DASHES}*+]\s|[•·‣◦・]")
_DIGIT_ARRAY = re.compile(r"[\[({]\s*+(\d(?:[\s,]++\d)+)[\s,]*+[\])}]")
_LETTER = re.compile(rf"[^\W\d_²³¹{DASHES}]")
_CELL = re.compile(rf"[^{COMMAS};；\t]+")
_DIGIT = re.compile(r"\d")
_TWO_DIGITS = re.compile(r"\d\d")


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
    cut_after: int = 0  # The last line that was read, unless that was all of them.

    @property
    def skipped_count(self) -> int:
        """How many lines were skipped, listed or not."""
        return len(self.skipped) + self.more_skipped


def read_guess_file(text: str, rules: Rules = CLASSIC, is_unicode: bool = True) -> GuessFile:
    """Read a file with at least one valid code, or raise UnusableFileError."""
    is_whole = len(text.rstrip()) <= MOST_CHARACTERS
    lines = lines_of(text.rstrip()) if is_whole else _start_of(text)
    codes: list[Code] = []
    skipped = []
    for number, line in enumerate(lines, 1):
        try:
            codes += _codes_on(line, rules)
        except InvalidCodeError as error:
            # Digits in a code page that is not read come out as other characters beyond ASCII.
            is_readable = is_unicode or line.isascii()
            advice = "" if is_readable else " If it is a code, save the file as UTF-8."
            skipped.append(SkippedLine(number, f"{error}{advice}"))
    if not codes or (not is_whole and len(codes) <= rules.turns):
        # A line with a digit says more about what went wrong than a heading does.
        telling = sorted(skipped, key=lambda line: not _DIGIT.search(lines[line.number - 1]))
        example = f" Line {telling[0].number}: {telling[0].reason}" if telling else ""
        too_few = f"too few codes in its first {MOST_CHARACTERS:,} characters"
        fault = "no valid code" if is_whole else too_few
        raise UnusableFileError(
            f"That file has {fault}. It must be plain text, a code to a line.{example}"
        )
    listed, cut_after = skipped[:SKIPPED_LINES_KEPT], 0 if is_whole else len(lines)
    playable = tuple(codes[: 1 + rules.turns])
    return GuessFile(playable, tuple(listed), len(skipped) - len(listed), cut_after=cut_after)


def _start_of(text: str) -> list[str]:
    """The first lines. A long one that is cut is kept up to a separator, so no code is split."""
    *lines, cut = lines_of(f"{text[:MOST_CHARACTERS]}…")
    start = re.match(rf".{{100,}}[\s{COMMAS};；]", cut)
    return [*lines, start[0]] if start else lines


def _codes_on(line: str, rules: Rules) -> list[Code]:
    if line.isdecimal():
        return [_whole_code(line, rules)]
    if (numbered := _HASH_NUMBER.match(line)) and len(numbered[1]) < rules.length:
        line = line[numbered.end() :]  # "#1 0472" is a list, but "# 0472" is a comment.
    text = _COMMENT.split(line, maxsplit=1)[0]
    if _LETTER.search(text):
        raise InvalidCodeError("It has words or letters in it.")
    if not (text := _QUOTING.sub(" ", text).strip()):
        return []
    text = _without_brackets(_without_marker(text, rules))
    cells = [cell for cell in _CELL.findall(text) if not cell.isspace()]
    if len(cells) == 2 and _is_numbered_row(*map(str.strip, cells), rules=rules):
        return [rules.parse(cells[1])]
    if _is_spelled_out(text) and sum(map(str.isdecimal, text)) < 2 * rules.length:
        return [rules.parse(" ".join(cells))]
    return [code for cell in cells for code in _codes_in(cell, rules)]


def _without_marker(text: str, rules: Rules) -> str:
    """The text after a list's number or bullet. A number as long as a code is no marker."""
    marker = _LIST_MARKER.match(text)
    is_marker = marker and len(marker["number"] or "") < rules.length
    return text[marker.end() :] if marker and is_marker else text


def _without_brackets(text: str) -> str:
    """Printed arrays, as codes. A lone number in brackets may be a year, and keeps them."""
    text = _DIGIT_ARRAY.sub(lambda array: f" {'-'.join(filter(str.isdecimal, array[1]))} ", text)
    text = text.strip()
    return text[1:-1] if text[:1] + text[-1:] in ("[]", "()") and "," in text else text


def _is_numbered_row(number: str, code: str, *, rules: Rules) -> bool:
    """Whether a whole code follows a number too short to be a code that lost its zero."""
    is_whole = code.isdecimal() and len(code) == rules.length
    return is_whole and number.isdecimal() and len(number) < rules.length - 1


def _codes_in(cell: str, rules: Rules) -> list[Code]:
    pieces = cell.split()
    if _is_spelled_out(cell) and len(pieces[0]) < rules.length:
        return [rules.parse(cell)]
    return [_whole_code(piece, rules) for piece in pieces]


def _whole_code(piece: str, rules: Rules) -> Code:
    if piece in rules:
        return piece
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
    return not _TWO_DIGITS.search(text) and bool(_DIGIT.search(text))
