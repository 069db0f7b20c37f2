"""Finds codes, counts and names in one line of a log, however it is worded."""

import re
from typing import NamedTuple

from bullscows.rules import COMMAS, DASHES, Rules

_WORDS = {"no": 0, "zero": 0, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5}
_ANIMAL = r"(?P<animal>bull|cow)(?:s|\(s\))?(?-i:(?![a-z]))"
_NUMBER = rf"(?P<number>(?:(?<=[ :=(])-)?(?<![\d#])\d{{1,3}}(?!\d)|\b(?:{'|'.join(_WORDS)})\b)"
_NUMBER_FIRST = re.compile(rf"{_NUMBER}[\])]? ?{_ANIMAL}(?! ?[:=] ?-?\d)", re.I)
_ANIMAL_FIRST = re.compile(
    rf"{_ANIMAL}(?: ?(?:count|number|num|is|are|was|were)\b){{0,2}}"
    rf"[ :：=>\[(\"'x-]{{0,5}}?{_NUMBER}",
    re.I,
)
_WORD_FOLLOWS = re.compile(r" ?[a-z]", re.I)

# Digits that stand together or only just apart, and belong to no word.
_DIGITS = re.compile(
    rf"(?<![^\W_])\d++(?:[{DASHES}{COMMAS} '\"]{{1,5}}\d++)*(?:(?![^\W_])|(?=[A-Z][a-z][a-z]))"
)
_TURN = r"(?:turn|round|attempt|try|move|step|no|number)\W{0,3}\d{1,2}\b"
_TURN_FIRST = re.compile(rf"^\W*(?:{_TURN}\W+|\d{{1,2}} ?[-.:,)\]|]\W*)(?=\w|$)|^[-=>*•#| ]+", re.I)
_TIMESTAMP = re.compile(r"^\W?\d[\d:./T -]{7,30}\W*(?:INFO|DEBUG)?\W*")
_AFTER_NAME = re.compile(r"(?:'s?| has| have| just|'s \d\w\w| \d(?:st|nd|rd|th)|[ :>-])+$")
_FIELD = re.compile(r"[^|,;:={}'\"_]*[^\W_]")
_OWNERS = {"your": "You", "my": "I", "me": "I"}


class Count(NamedTuple):
    """A number of bulls or of cows, and where on its line it starts."""

    start: int
    animal: str
    number: int


def counts_on(line: str) -> list[Count]:
    """The counts on a line, which has either "1 bull 2 cows" or "bulls 1 cows 2" throughout."""
    before, after = list(_NUMBER_FIRST.finditer(line)), list(_ANIMAL_FIRST.finditer(line))
    ends_on_number = bool(after) and not _WORD_FOLLOWS.match(line, after[-1].end())
    found = after if len(after) + ends_on_number > len(before) else before
    return [
        Count(match.start(), match["animal"].lower(), _value(match["number"])) for match in found
    ]


def _value(number: str) -> int:
    return _WORDS.get(number.casefold(), 0) if number.isalpha() else int(number)


def codes_in(text: str, rules: Rules) -> list[str]:
    """The digits of whatever is meant as a code, valid or not. A turn's number is too short."""
    found = []
    for group in _DIGITS.findall(text):
        pieces = re.findall(r"\d+", group)
        whole = [piece for piece in pieces if len(piece) >= min(4, rules.length - 1)]
        in_groups = len(pieces[0]) > 1 and sum(map(len, pieces)) == rules.length  # "011 001 000"
        if whole and not in_groups:
            found += whole
        elif sum(map(len, pieces)) >= 3:
            found.append("".join(pieces))
    return found


def name_in(text: str) -> str:
    """The name in the words around "guess" or "code": "Round 2 - Bot's" gives "Bot"."""
    if text.rstrip().endswith(tuple("|,;'\"_")):  # A row of a table, or a printed object.
        text = "".join(_FIELD.findall(text)[-1:])
    name = _AFTER_NAME.sub("", _TURN_FIRST.sub("", _TIMESTAMP.sub("", text).removesuffix("'s ")))
    return _OWNERS.get(name.casefold(), name)
