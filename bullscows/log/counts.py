"""Finds the counts of bulls and cows on a log's lines: in words, in short, or in columns."""

import re
from collections.abc import Mapping
from typing import NamedTuple

_SPELLED = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]
_VALUES = {"no": 0} | {word: n for n, word in enumerate(_SPELLED)}
# "-1", "0.5", "0,5" and "1/2" are taken whole or not at all, so that none passes for a count.
_SIGN = r"(?:(?<![\w-])-|(?<![\d.#])(?<!\b\d[,/]))"
_NUMBER = rf"{_SIGN}\d\d?(?:\.\d+)?(?!\d)|\b(?:{'|'.join(_VALUES)})\b"
_ANIMAL = r"(?:bull|cow)(?:s|\(s\))?"
_LINK = r"(?: ?(?:count|is|are|was|were)\b){0,2}[ :：=?>\[\"'-]{0,5}?"
_SHORT_SCORE = re.compile(r"\b(?:\d ?[bc]\W{0,3}\d ?[bc]|[bc]\W{0,3}\d\W{1,3}[bc]\W{0,3}\d)\b")
_A_AND_B = re.compile(r"\b\da ?\db\b")
_CELL = re.compile(r"[^\s,;|│\"']+")


class Count(NamedTuple):
    """An animal that is mentioned. Its number is None unless it is small and whole."""

    start: int
    end: int
    animal: str
    number: int | None


def counts_on(lines: Mapping[int, str]) -> dict[int, list[Count]]:
    """The counts on each of these numbered lines."""
    animals = _animals_in("\n".join(lines.values()).lower())
    pattern = re.compile(
        rf"(?:(?P<before>{_NUMBER})[\])]? ?)?(?<![a-z])(?P<animal>{_ANIMAL}|{'|'.join(animals)})"
        rf"(?![a-z])(?=(?:{_LINK}(?P<after>{_NUMBER}))?)",
        re.I,
    )
    found = {number: list(pattern.finditer(line)) for number, line in lines.items()}
    usual = sum(map(_lean, found.values()))
    counts, columns = {}, dict[str, int]()
    for number, line in lines.items():
        # A letter with no number in the usual place is only a letter: "Player B".
        meant = [m for m in found[number] if len(m["animal"]) > 1 or m[_place(usual)]]
        place = _place(_lean(meant) or usual)
        counts[number] = _in_columns(line, columns) or [_count(m, place, animals) for m in meant]
        columns = _heading(line, animals) or columns
    return counts


def _animals_in(log: str) -> dict[str, str]:
    """What the log calls the animals. A letter is one only in a log that has short scores."""
    animals = {"bull": "bulls", "cow": "cows"}
    if _A_AND_B.search(log):
        return animals | {"a": "bulls", "b": "cows"}
    return animals | {"b": "bulls", "c": "cows"} if _SHORT_SCORE.search(log) else animals


def _lean(matches: list[re.Match[str]]) -> int:
    """Above 0 for "bulls 1 cows 2", and below 0 for "1 bull 2 cows"."""
    return sum(bool(match["after"]) - bool(match["before"]) for match in matches)


def _place(lean: int) -> str:
    return "after" if lean >= 0 else "before"


def _count(match: re.Match[str], place: str, animals: dict[str, str]) -> Count:
    animal = animals[match["animal"].casefold().rstrip("(s)")]
    start = match.start() if place == "before" else match.start("animal")
    return Count(start, max(match.end(), match.end(place)), animal, _value(match[place] or ""))


def _value(number: str) -> int | None:
    return int(number) if number.isdecimal() else _VALUES.get(number.casefold())


def _heading(line: str, animals: dict[str, str]) -> dict[str, int]:
    """If the line heads a table, each animal's column. Names vary, so count from the right."""
    cells = [animals.get(cell.rstrip("s:")) for cell in _CELL.findall(line.lower())]
    if re.search(r"\d", line) or not cells.count("bulls") == cells.count("cows") == 1:
        return {}
    return {animal: cells.index(animal) - len(cells) for animal in ("bulls", "cows")}


def _in_columns(line: str, columns: dict[str, int]) -> list[Count]:
    """The counts on the line, if it is a row under those columns."""
    cells = list(_CELL.finditer(line))
    row = {animal: cells[column] for animal, column in columns.items() if -column < len(cells)}
    if not all(re.fullmatch(r"\d", cell[0]) for cell in row.values()) or len(row) < 2:
        return []
    return [Count(*cell.span(), animal, int(cell[0])) for animal, cell in row.items()]
