"""Step 1: however a log writes a score, it is rewritten as «B1» and «C2».

Like every pattern that reads a log, these take linear time, since anyone can upload one.
"""

import re
from collections.abc import Iterator

FLAGS = re.VERBOSE | re.IGNORECASE
BARE = "«bare»"  # It marks a score that did not say which count is which.

_SPELLED = {"no": 0, "none": 0, "zero": 0, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5}
_SPELLED |= {"six": 6, "seven": 7, "eight": 8, "nine": 9}
_NUMBER = rf"""
    (?<!\d) (?: (?<=\W) - )? \d\d? (?: [.,/] \d++ )? (?!\d)  # 2, and also -2, 0.5 or 1/2
    | \b (?: {"|".join(_SPELLED)} ) \b                       # two
"""
_BULLS, _COWS = f"(?P<B>{_NUMBER})", f"(?P<C>{_NUMBER})"
_S = r"(?: s | \(s\) )? (?! \.?[a-z] )"  # bull, bulls, bull(s); but not bulls.py
_IS = r"""(?: \ (?:count|is|are) )* [\ :=?>'"-]{0,5}?"""  # What leads from "bulls" to its number.
_WAYS = [
    re.compile(way, FLAGS)
    for way in (
        rf"bull{_S} {_IS} {_BULLS} | cow{_S} {_IS} {_COWS}",  # cows = 2, bulls = 1
        rf"{_BULLS} \ ? bull{_S} | {_COWS} \ ? cow{_S}",  # 1 bull and no cows
        rf"(?<![a-z])B {_IS} {_BULLS} | (?<![a-z])C {_IS} {_COWS}",  # B: 1 C: 2
        rf"{_BULLS} \ ? B(?![a-z]) | {_COWS} \ ? C(?![a-z])",  # 1B 2C
        rf"{_BULLS} A(?![a-z]) | {_COWS} B(?![a-z])",  # 1A2B
        r"(?<=\d{3}) [^\w\n]{1,5} (?P<B>\d) [\ ,|/-]{1,3} (?P<C>\d) \b",  # 1234 (1, 2)
    )
]
_IN_WORDS, _BARE_PAIR = _WAYS[:2], _WAYS[-1]
_NEITHER = re.compile(r"\bno \ bulls \ (?:or|nor|and) \ cows", FLAGS)
_GAMES_NAME = re.compile(r"bulls? \ ?(?:and|&)\ ? cows? | cows? \ ?(?:and|&)\ ? bulls?", FLAGS)
_UNCOUNTED = re.compile(r"\b (?: (?P<bulls>bull) | cow ) s? \b", FLAGS)  # many cows
_CELL = re.compile(r"""[^\s,;|│"'()]+""")


def with_scores_marked(lines: list[str]) -> list[str]:
    """Any line may give a score in words, but a B is only a letter in a log that seldom uses it."""
    lines = [_GAMES_NAME.sub("|", _NEITHER.sub("0 bulls 0 cows", line)) for line in lines]
    lines = list(_with_columns_named(lines))
    text = "\n".join(lines)
    usual = max(_WAYS, key=lambda way: _counts(way, text))
    marked = []
    for line in lines:
        line = max([usual, *_IN_WORDS], key=lambda way: _counts(way, line)).sub(_mark, line)
        marked.append(_UNCOUNTED.sub(lambda word: "«B?»" if word["bulls"] else "«C?»", line))
    return marked


def _counts(way: re.Pattern[str], text: str) -> int:
    return sum(bool(count) for counts in way.findall(text) for count in counts)


def _mark(match: re.Match[str]) -> str:
    """A count that is not a whole number becomes «C0?». Its digit tells it from mere talk."""
    marks = ""
    for animal, count in match.groupdict().items():
        if count:
            number = count if count.isdecimal() else _SPELLED.get(count.lower(), "0?")
            marks += f"«{animal}{number}»"
    return f" {marks}{BARE}" if match.re is _BARE_PAIR else marks


def _with_columns_named(lines: list[str]) -> Iterator[str]:
    """Under the heading "guess,bulls,cows", the row "1234,1,2" becomes "1234 bulls=1 cows=2"."""
    columns: dict[int, str] = {}  # Names differ in length, so they are counted from the right.
    for line in lines:
        cells = _CELL.findall(line)
        titles = {n: cell.lower().rstrip("s:") for n, cell in enumerate(cells, -len(cells))}
        if re.search("bull cow|cow bull", " ".join(titles.values())) and not re.search(r"\d", line):
            columns = {n: title for n, title in titles.items() if title in ("bull", "cow")}
        has_counts = columns and all(re.fullmatch(r"\d", titles.get(n, "")) for n in columns)
        if has_counts and re.search(r"\d{3}", line):
            for n, animal in columns.items():
                cells[n] = f"{animal}={cells[n]}"
            line = " ".join(cells)
        yield line
