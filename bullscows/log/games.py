"""Tells which rules a log was played by, and where each of its games starts."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from bullscows.log.faults import unread
from bullscows.log.scores import FLAGS, with_scores_marked
from bullscows.log.writer import EQUAL_TURNS
from bullscows.rules import BINARY, CLASSIC, CUSTOM, PRESETS, Rules
from bullscows.text import lines_of

MOST_CHARACTERS = 30_000

_COLOUR = re.compile(r"\x1b\[[\d;]{0,20}[A-Za-z]")
_TIME = re.compile(r"^\W? (?:\d{4}-\d\d-\d\d.)? \d\d?:\d\d:\d\d (?:[.,]\d++)? \W*+", FLAGS)
_NINE_BITS = re.compile(r"(?<!\d) (?: [01] [\ ,]{0,2} ){8} [01] (?!\d)", FLAGS)  # 011001000
_CODE = re.compile(r"\d{3,} | \d (?: [\ ,]{1,2} \d ){2,}", FLAGS)  # 4281 or 4, 2, 8, 1
_NO_CODE = re.compile(
    r"""
    \b (?: e\.g\. | example ) [^)]*+                          # e.g. 1357
    | (?<!\d) \d{2,}+ (?: (?: [-–/:.] | \ to\  ) \d{2,}+ )+     # 0123-9876, 09:30
    | (?<!\d) \d{3,}+ \ (?:[a-z]++\ )? (?:left|remain|possib|candidate|codes)  # 216 codes left
      [a-z]*+ (?! [\ :=]*+ \d )
    | (?:left|remaining|candidates|possib[a-z]{2,8}) (?:\ codes)? [\ :=]++ \d{3,}+  # Left: 216
    | (?<=\d») [^\w«]{1,5} \d++ (?= \W*+ $ )                  # A last column, after the score
    """,
    FLAGS,
)
LETTER = re.compile(r"[^\W\d_]")
_SCORED = re.compile(r"«[BC]\d")


class LoggedGame(NamedTuple):
    """One game's lines, as they stand and as `facts` wants them."""

    rules: Rules
    equal_turns: bool
    first_line: int
    lines: list[str]
    marked: list[str]


def games_in(text: str, rules: Rules | None = None, turns: int | None = None) -> list[LoggedGame]:
    """The games in a log, or UnreadLogError. A teacher may give the rules and the turns."""
    if len(text) > MOST_CHARACTERS:
        raise unread(0, f"It has over {MOST_CHARACTERS:,} characters: too many for a log.")
    lines = lines_of(_COLOUR.sub("", text).replace("’", "'").replace("«", '"').replace("»", '"'))
    lines = [" ".join(_TIME.sub("", line).split()) for line in lines]
    rules, equal_turns = _rules_in(lines, rules)
    rules = replace(rules, turns=turns or rules.turns)
    marked = [_NO_CODE.sub("|", line) for line in with_scores_marked(lines)]
    is_bare_codes = sum(line in rules for line in lines) > sum(map(bool, lines)) / 2
    if is_bare_codes and not _SCORED.search("".join(marked)):
        raise unread(0, "That is a guess file, not a log. To play it, choose File in a duel.")
    starts = [0, *_starts(marked, rules)]
    before, last = "\n".join(marked[: starts[-1]]), "\n".join(marked[starts[-1] :])
    if before and not _SCORED.search(last) and {*_CODE.findall(last)} <= {*_CODE.findall(before)}:
        starts.pop()  # It is only the menu again.
    return [
        LoggedGame(rules, equal_turns, start + 1, lines[start:end], marked[start:end])
        for start, end in pairwise([*starts, len(lines)])
    ]


def _starts(lines: list[str], rules: Rules) -> Iterator[int]:
    """Each place after a finished game where a line comes again that had come only before it."""
    before: list[str] = []  # The lines up to this game's first score.
    opening: dict[str, str] = {}  # Those before its guess, by their words without their codes.
    scores, has_won, may_have_won = 0, False, False
    for place, line in enumerate(lines):
        words = _CODE.sub("", line)
        is_secret_again = words != line and opening.get(words) == line
        is_again = not is_secret_again and opening.pop(words, "")
        if is_again and (has_won or may_have_won or scores >= rules.turns):
            yield place
            before, opening, scores, has_won = [], {}, 0, False
        if not scores:
            before.append(line)
        if not _SCORED.search(line):
            codes = (re.sub(r"\D", "", code) for code in _CODE.findall(line))
            may_have_won = may_have_won or any(code in rules for code in codes)  # With no score.
            continue
        if not scores:
            guess = max((n for n, old in enumerate(before) if _CODE.search(old)), default=0)
            opening = {_CODE.sub("", old): old for old in before[:guess] if LETTER.search(old)}
        scores, may_have_won = scores + 1, False
        has_won = has_won or f"«B{rules.length}»" in line


def _rules_in(lines: list[str], given: Rules | None) -> tuple[Rules, bool]:
    """The rules, and whether turns are equal. Only a `Rules:` line in our own words counts."""
    bits = sum(bool(_NINE_BITS.search(line)) for line in lines)
    others = sum(bool(re.search(r"\b\d{4}\b", line)) for line in lines)
    rules = given or (BINARY if bits >= max(1, others) else CLASSIC)
    for number, line in enumerate(lines, 1):
        label, _, rest = line.lower().partition(":")
        words = [word.strip() for word in rest.split(",")]
        if label == "rules" and CUSTOM in words:
            raise unread(number, "It was played under custom rules, which a log does not record.")
        if label == "rules" and set(words) <= {*PRESETS, EQUAL_TURNS}:
            return next((PRESETS[w] for w in words if w in PRESETS), rules), EQUAL_TURNS in words
    return rules, False
