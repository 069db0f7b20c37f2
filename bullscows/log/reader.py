"""Takes a log to the checker that can judge it.

>>> (mark,) = mark_log("Secret: 4281\\n1234: 1 bull, 2 cows\\n4281: 4 bulls, 0 cows")
>>> str(mark.verdict), mark.has_other_wording
('scores ok', True)
"""

from dataclasses import replace
from typing import NamedTuple

from bullscows.game import Game
from bullscows.log.arithmetic import mark_scores
from bullscows.log.marks import Fault, LogError, Mark, UnreadLogError, Verdict, unread
from bullscows.log.mentions import CODE, usual_rules
from bullscows.log.outline import OutOfFormatError
from bullscows.log.published import mark_whole
from bullscows.log.writer import EQUAL_TURNS
from bullscows.rules import CLASSIC, CUSTOM, PRESETS, Rules
from bullscows.text import counted, lines_of

MOST_CHARACTERS = 30_000
MOST_LINES = 1000
MOST_MENTIONS = 1000  # Of codes.
MOST_TURNS = 50


class _Options(NamedTuple):
    """What a line such as "Rules: three, 10 turns, equal turns" says."""

    rules: Rules | None
    turns: int | None
    equal_turns: bool
    is_custom: bool


def mark_log(text: str, rules: Rules | None = None, turns: int | None = None) -> list[Mark]:
    """A mark for each game, or UnusableFileError if the text is empty."""
    try:
        return _marks(_lines_within_limits(text), rules, turns)
    except UnreadLogError as error:
        return [Mark(Verdict.UNREAD, error.faults)]


def worst_of(marks: list[Mark]) -> Mark:
    """The first mark with the verdict that the whole file gets."""
    return min(marks, key=lambda mark: mark.verdict)


def mark_one_game(text: str) -> Mark:
    """The mark of a log that is to be opened, which it can be only if it holds one game."""
    marks = mark_log(text)
    worst = worst_of(marks)
    if worst.game and (len(marks) > 1 or worst.game.rules.turns > MOST_TURNS):
        limit = f"Save one game in a file, turn by turn, with up to {MOST_TURNS} turns."
        return Mark(Verdict.UNREAD, [Fault(0, f"Its scores fit, but it cannot be opened. {limit}")])
    return worst


def read_log(text: str) -> Game:
    """The finished game in a log. A wrong one raises LogError, and one in doubt UnreadLogError."""
    mark = mark_one_game(text)
    if not mark.game:
        raise (LogError if mark.verdict is Verdict.WRONG else UnreadLogError)(*mark.faults)
    return mark.game


def _lines_within_limits(text: str) -> list[str]:
    lines = lines_of(text[:MOST_CHARACTERS])
    mentions = len(CODE.findall("\n".join(lines)))
    if len(text) > MOST_CHARACTERS or len(lines) > MOST_LINES or mentions > MOST_MENTIONS:
        limits = f"{MOST_CHARACTERS:,} characters, {MOST_LINES:,} lines and {MOST_MENTIONS:,} codes"
        raise unread(0, f"That is too long. A log can have {limits}.")
    return lines


def _marks(lines: list[str], rules: Rules | None, turns: int | None) -> list[Mark]:
    """The teacher's rules and turns come before the log's own."""
    options = _options_in(lines)
    if options.is_custom and not rules:
        raise unread(0, "It has rules of its own, and does not say what they are.")
    rules = rules or options.rules
    whole = rules or CLASSIC
    whole = replace(whole, turns=turns or options.turns or whole.turns)
    try:
        mark = mark_whole(lines, whole, options.equal_turns)
    except OutOfFormatError as error:
        return _marks_in_other_wording(lines, rules or usual_rules("\n".join(lines)), str(error))
    if options.turns:
        mark = _noting(f"It says that a game has {counted(options.turns, 'turn')}.", mark)
    return [mark]


def _marks_in_other_wording(lines: list[str], rules: Rules, departure: str) -> list[Mark]:
    try:
        marks = mark_scores(lines, rules)
    except UnreadLogError as error:
        marks = [Mark(Verdict.UNREAD, error.faults)]
    passed = f"{departure} Only its scores were checked."
    marks = [_noting(passed if mark.game else departure, mark) for mark in marks]
    return [mark._replace(has_other_wording=True) for mark in marks]


def _noting(note: str, mark: Mark) -> Mark:
    return mark._replace(note=f"{note} {mark.note}".strip())


def _options_in(lines: list[str]) -> _Options:
    listed = " , ".join(line.lower() for line in lines if line.lower().startswith("rules"))
    parts = listed.replace("rules", "").split(",")
    named = [" ".join(part.split()).strip(" .:()[]") for part in parts]
    return _Options(
        rules=next((PRESETS[name] for name in named if name in PRESETS), None),
        turns=next((n for n in range(1, MOST_TURNS + 1) if f"{n} turns" in named), None),
        equal_turns=EQUAL_TURNS in named,
        is_custom=CUSTOM in named,
    )
