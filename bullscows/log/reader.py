"""Takes a log to the checker that can judge it."""

from dataclasses import replace

from bullscows.game import Game
from bullscows.log.arithmetic import mark_scores
from bullscows.log.marks import LogError, Mark, UnreadLogError, Verdict, unread
from bullscows.log.mentions import CODE, usual_rules
from bullscows.log.published import OutOfFormatError, mark_whole
from bullscows.rules import CLASSIC, CUSTOM, PRESETS, Rules
from bullscows.text import lines_of

MOST_CHARACTERS = 30_000
MOST_LINES = MOST_CODES = 1000
MOST_TURNS = 50


def mark_log(text: str, rules: Rules | None = None, turns: int | None = None) -> list[Mark]:
    """A mark for each game, or UnusableFileError if none can be made out."""
    lines = lines_of(text[:MOST_CHARACTERS])
    seen = "\n".join(lines)
    if text[MOST_CHARACTERS:] or lines[MOST_LINES:] or CODE.findall(seen)[MOST_CODES:]:
        limits = f"{MOST_CHARACTERS:,} characters, {MOST_LINES:,} lines and {MOST_CODES:,} codes"
        raise unread(0, f"That is too long. A log can have {limits}.")
    named = next((line.lower() for line in lines if line.lower().startswith("rules:")), "")
    options = [" ".join(option.split()).strip(".") for option in named[len("rules:") :].split(",")]
    if CUSTOM in options and not rules:
        raise unread(0, "It has rules of its own, and does not say what they are.")
    rules = rules or next((PRESETS[name] for name in options if name in PRESETS), None)
    own_turns = next((n for n in range(1, MOST_TURNS + 1) if f"{n} turns" in options), None)
    try:
        whole = replace(rules or CLASSIC, turns=turns or own_turns or (rules or CLASSIC).turns)
        mark = mark_whole(lines, whole, options)
        return [mark._replace(note=f"It says “{named}”.") if own_turns else mark]
    except OutOfFormatError as error:
        where = f"Line {error}" if error.args[0] else "It"
        return mark_scores(lines, rules or usual_rules(seen), f"{where} is not in the format.")


def open_log(text: str) -> tuple[Game, Verdict]:
    """The one game in a log that has passed, and how well it passed."""
    marks = mark_log(text)
    worst = min(marks, key=lambda mark: mark.verdict)
    if not worst.game:
        raise (LogError if worst.verdict is Verdict.WRONG else UnreadLogError)(*worst.faults)
    if len(marks) > 1 or worst.game.rules.turns > MOST_TURNS:
        raise unread(0, f"It must be one game, listed turn by turn, of up to {MOST_TURNS} turns.")
    return worst.game, worst.verdict


def read_log(text: str) -> Game:
    """The finished game in a log. A wrong one raises LogError, and one in doubt UnreadLogError."""
    return open_log(text)[0]
