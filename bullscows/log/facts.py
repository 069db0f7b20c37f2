"""Step 1: lines to facts. A log is its codes and their scores, and the rest is decoration."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from bullscows.log.faults import A_GUESS, unread
from bullscows.log.names import LEADING_TURN, TURN
from bullscows.log.scores import FLAGS
from bullscows.log.transcript import Mention, Turn
from bullscows.log.writer import UNKNOWN
from bullscows.rules import Rules, Score

_LONGEST_WORDS = 200
_CODE_AHEAD = r"\d{3} | \d \W{1,4} \d \W{1,4} \d"  # 502, or 5, 0, 2
_NOT_A_FACT = rf"(?: (?!{_CODE_AHEAD}) [^«\n] )"  # A character that starts no code and no score.
_SCORE_FIRST = re.compile(
    rf"""
    ^ (?P<start> {_NOT_A_FACT}*+ )  # Ann got
    (?P<score> « .* » )             # «B1» and «C2»
    (?P<rest> [^»]*? \d{{3}} .* )   # with 1234
    """,
    FLAGS,
)
_GAP = rf"{_NOT_A_FACT}{{0,40}}+"
_FACT = re.compile(
    rf"""
    (?P<score> «(?P<animal>[BC]) [\d?]+»                                 # One count,
        (?: {_GAP} \n? {_GAP} «(?!(?P=animal))[BC] [\d?]+» )? )  # and the other close by
    | (?<![a-z\d]) (?:
        [01]{{3}} \ [01]{{3}} \ [01]{{3}}                                # 011 001 000
        | \d (?P<gap>[\ ,'"-]{{1,4}}) \d (?: (?P=gap) \d (?!\d) )+       # [5, 0, 2, 8]
        | \d{{2,}}+ | {UNKNOWN}                                          # 5028
    ) (?![a-z\d])
    """,
    FLAGS,
)
_CALLED_SECRET = re.compile(
    r"""
    \b (?:secret|code|answer) s? (?![a-z])
    (?: [^,]{0,40} (?: [:=>?] | \b(?:is|was|number) ) )? \W*+ $  # But not "Code project 2019"
    """,
    FLAGS,
)
_SAID_GUESSED = re.compile(  # "Ann guessed the code", but not "The code to guess"
    r"(?<!to\ ) \b (?:guess|try|tried|found|crack|broke) [^,]*+ $", FLAGS
)
_HEADING = re.compile(r"(?: [:?] | code | secret | answer | is | was ) $", FLAGS)  # Your guess:
_IN_BRACKETS = re.compile(r"\( [^()]*+ $", FLAGS)  # (of 3024
_SENTENCE_END = re.compile(r"[.!?] \ (?=[^\W\d])", FLAGS)  # Too low. Try


class _LoggedScore(NamedTuple):
    line: int
    score: Score


def codes_in(lines: list[str], first_line: int, rules: Rules) -> list[Mention]:
    """The codes on these lines. A score goes to the last one before it, and two to the last two."""
    text = "\n".join(_SCORE_FIRST.sub(r"\g<start>\g<rest>\g<score>", line) for line in lines)
    codes: list[Mention] = []
    waiting: list[Mention] = []
    for _, group in groupby(_facts(text, first_line, rules), type):
        run = list(group)  # All codes, or all scores.
        _give([fact for fact in run if isinstance(fact, _LoggedScore)], waiting, rules)
        new_codes = [fact for fact in run if isinstance(fact, Mention)]
        waiting = [code for code in new_codes if not code.is_secret]
        codes += new_codes
    return codes


def _give(scores: list[_LoggedScore], codes: list[Mention], rules: Rules) -> None:
    """Give the scores to the last codes. A spare "4 bulls" may explain the game, or cheer a win."""
    for code, (line, score) in zip(codes[-len(scores) :], scores, strict=False):
        code.score_line, code.score = line, score
    win = Score(rules.length, 0)
    for line, score in scores[len(codes) :]:
        if score != win or (codes and codes[-1].score != win):
            reason = f"This score has no guess of {rules.description}: not words or letters."
            raise unread(line, f"{reason} {A_GUESS}")


def _facts(text: str, line: int, rules: Rules) -> Iterator[Mention | _LoggedScore]:
    """The codes and the scores, in order."""
    start, turn = 0, None
    for match in _FACT.finditer(text):
        digits = "".join(str(int(char)) for char in match[0] if char.isdecimal())
        if not match["score"] and digits and abs(len(digits) - rules.length) > 1:
            continue
        between = text[start : match.start()].split("\n")  # From the last fact to this one.
        turn = _turn_in(between, line) or turn
        line, start = line + len(between) - 1, match.end()
        if not match["score"]:
            words = _words_before(between)
            is_secret = bool(_CALLED_SECRET.search(words) and not _SAID_GUESSED.search(words))
            if is_secret or match["gap"] or (digits and not _IN_BRACKETS.search(words)):
                code = f"0{digits}" if f"0{digits}" in rules else digits or UNKNOWN
                yield Mention(line, words, digits, code, is_secret, turn)
        elif digits:  # With none, it is only talk of the animals.
            yield _LoggedScore(line, _score(match[0], line))
            turn = None
        line += match[0].count("\n")


def _turn_in(lines: list[str], first_line: int) -> Turn | None:
    """The last turn number. A bare "2)" counts only on the last line: above, it may be a menu's."""
    turn = None
    if leading := LEADING_TURN.search(lines[-1]):
        turn = Turn(first_line + len(lines) - 1, int(leading["turn"]))
    for number, line in enumerate(lines, first_line):
        for found in TURN.finditer(line):
            if not turn or number >= turn.line:
                turn = Turn(number, int(found["turn"]))
    return turn


def _words_before(lines: list[str]) -> str:
    """The sentence that leads to a code. For a code that stands alone, it is the heading above."""
    *above, words = lines
    if above and _HEADING.search(above[-1]) and not re.search(r"\w", words):
        words = above[-1]
    return _SENTENCE_END.split(words[-_LONGEST_WORDS:])[-1]


def _score(marks: str, line: int) -> Score:
    if "?»" in marks:
        raise unread(line, f"Bulls and cows do not each have a small whole number here. {A_GUESS}")
    counts = dict(re.findall(r"«(.)(\d+)»", marks))
    return Score(int(counts.get("B", 0)), int(counts.get("C", 0)))
