"""Tells which rules a log was played by, and where each of its games starts."""

import re
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from bullscows.log.faults import unread
from bullscows.log.scores import FLAGS, with_scores_marked
from bullscows.log.writer import EQUAL_TURNS
from bullscows.rules import BINARY, CLASSIC, CUSTOM, PRESETS, Rules
from bullscows.text import lines_of

MOST_CHARACTERS = 30_000
_MOST_LINES_OR_CODES = 1_000

_COLOUR = re.compile(r"\x1b\[[\d;]{0,20}[A-Za-z]")  # A terminal's ESC[1;32m
_TIME = re.compile(  # [2031-03-14 09:30:15.250]
    r"^\W? (?:\d{4}-\d\d-\d\d.)? \d\d?:\d\d:\d\d (?:[.,]\d++)? \W*+", FLAGS
)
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
    if max(len(lines), len(_CODE.findall(text))) > _MOST_LINES_OR_CODES:
        raise unread(0, f"It has over {_MOST_LINES_OR_CODES:,} lines or codes: too many for a log.")
    lines = [" ".join(_TIME.sub("", line).split()) for line in lines]
    rules, equal_turns = _rules_in(lines, rules)
    rules = replace(rules, turns=turns or rules.turns)
    marked = [_NO_CODE.sub("|", line) for line in with_scores_marked(lines)]
    is_bare_codes = sum(line in rules for line in lines) > sum(map(bool, lines)) / 2
    if is_bare_codes and not _SCORED.search("".join(marked)):
        raise unread(0, "That is a guess file, not a log. To play it, choose File in a duel.")
    starts = [0]
    while (start := _next_start(marked, starts[-1], rules)) is not None:
        starts.append(start)
    if len(starts) > 1 and _is_only_the_menu(marked, starts[-1]):
        starts.pop()
    return [
        LoggedGame(rules, equal_turns, start + 1, lines[start:end], marked[start:end])
        for start, end in pairwise([*starts, len(lines)])
    ]


def _next_start(lines: list[str], start: int, rules: Rules) -> int | None:
    """The place after this game has finished where a line comes that had come only before it."""
    opening: dict[str, str] = {}
    scores, has_won, may_have_won = 0, False, False
    for place in range(start, len(lines)):
        line = lines[place]
        words = _CODE.sub("", line)
        is_secret_again = words != line and opening.get(words) == line
        if words in opening and not is_secret_again:
            if has_won or may_have_won or scores >= rules.turns:
                return place
            del opening[words]  # It comes during play too, as a prompt does.
        if _SCORED.search(line):
            if not scores:
                opening = _opening(lines[start : place + 1])
            scores += 1
            has_won = has_won or f"«B{rules.length}»" in line
            may_have_won = False
        elif any(re.sub(r"\D", "", code) in rules for code in _CODE.findall(line)):
            may_have_won = True  # A winning guess needs no score.
    return None


def _opening(lines: list[str]) -> dict[str, str]:
    """The lines before the last code here, which is a game's first guess, by their words alone."""
    guess = max((place for place, line in enumerate(lines) if _CODE.search(line)), default=0)
    return {_CODE.sub("", line): line for line in lines[:guess] if LETTER.search(line)}


def _is_only_the_menu(lines: list[str], start: int) -> bool:
    """Whether the lines from here on have no score and no new code."""
    before, after = "\n".join(lines[:start]), "\n".join(lines[start:])
    return not _SCORED.search(after) and set(_CODE.findall(after)) <= set(_CODE.findall(before))


def _rules_in(lines: list[str], given: Rules | None) -> tuple[Rules, bool]:
    """The rules, and whether turns are equal. Only a `Rules:` line in our own words counts."""
    rules = given or (BINARY if any(map(_NINE_BITS.search, lines)) else CLASSIC)
    for number, line in enumerate(lines, 1):
        label, _, rest = line.lower().partition(":")
        words = [word.strip() for word in rest.split(",")]
        if label == "rules" and CUSTOM in words:
            raise unread(number, "It was played under custom rules, which a log does not record.")
        if label == "rules" and set(words) <= {*PRESETS, EQUAL_TURNS}:
            return next((PRESETS[w] for w in words if w in PRESETS), rules), EQUAL_TURNS in words
    return rules, False
