"""Step 1: lines to facts. A log is its codes and their scores, and the rest is decoration."""

import re
from collections.abc import Iterator
from itertools import groupby

from bullscows.log.faults import A_GUESS, unread
from bullscows.log.names import TURN
from bullscows.log.scores import FLAGS
from bullscows.log.transcript import Mention, Turn
from bullscows.log.writer import UNKNOWN
from bullscows.rules import Rules, Score

_LONGEST_WORDS = 200
_CODE_AHEAD = r"\d{3} | \d \W{1,4} \d \W{1,4} \d"
_SCORE_FIRST = re.compile(  # Ann got «B1» and «C2» with 1234
    rf"^(?P<start> (?: (?!{_CODE_AHEAD}) [^«] )*+ ) (?P<score>«.*») (?P<rest>[^»]*?\d{{3}}.*)",
    FLAGS,
)
_GAP = rf"(?: (?!{_CODE_AHEAD}) [^«\n] ){{0,40}}+"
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
_SAID_GUESSED = re.compile(r"(?<!to\ ) \b (?:guess|try|tried|found|crack|broke) [^,]*+ $", FLAGS)
_HEADING = re.compile(r"(?: [:?] | code | secret | answer | is | was ) $", FLAGS)  # Your guess:
_IN_BRACKETS = re.compile(r"\( [^()]*+ $", FLAGS)  # (of 3024
_SENTENCE_END = re.compile(r"[.!?] \ (?=[^\W\d])", FLAGS)


def codes_in(lines: list[str], first_line: int, rules: Rules) -> list[Mention]:
    """The codes on these lines. A score goes to the last one before it, and two to the last two."""
    text = "\n".join(_SCORE_FIRST.sub(r"\g<start>\g<rest>\g<score>", line) for line in lines)
    codes: list[Mention] = []
    waiting: list[Mention] = []
    for _, group in groupby(_facts(text, first_line, rules), type):
        run = list(group)
        scores = [fact for fact in run if not isinstance(fact, Mention)]
        for code, (line, score) in zip(waiting[-len(scores) :], scores, strict=False):
            code.score_line, code.score = line, score
        for line, score in scores[len(waiting) :]:
            if score.bulls != rules.length or (waiting and waiting[-1].score.bulls != rules.length):
                reason = f"This score has no guess of {rules.description}: not words or letters."
                raise unread(line, f"{reason} {A_GUESS}")  # "4 bulls" may only explain, or cheer.
        waiting = [fact for fact in run if isinstance(fact, Mention) and not fact.is_secret]
        codes += [fact for fact in run if isinstance(fact, Mention)]
    return codes


def _facts(text: str, line: int, rules: Rules) -> Iterator[Mention | tuple[int, Score]]:
    """Each code, and each score with its line."""
    start, turn = 0, None
    for match in _FACT.finditer(text):
        digits = "".join(str(int(char)) for char in match[0] if char.isdecimal())
        if not match["score"] and digits and abs(len(digits) - rules.length) > 1:
            continue
        *above, before = text[start : match.start()].split("\n")
        # Only on a guess's own line does "2)" count a turn. Elsewhere it may be a menu's.
        for number, words in enumerate([*(f"(x) {words}" for words in above), before], line):
            for found in TURN.finditer(words if above or not start else f"(x) {words}"):
                turn = Turn(number, int(found["turn"]))
        line, start = line + len(above), match.end()
        if not match["score"]:
            is_alone = above and _HEADING.search(above[-1]) and not re.search(r"\w", before)
            words = _SENTENCE_END.split((above[-1] if is_alone else before)[-_LONGEST_WORDS:])[-1]
            is_secret = bool(_CALLED_SECRET.search(words) and not _SAID_GUESSED.search(words))
            if is_secret or match["gap"] or (digits and not _IN_BRACKETS.search(words)):
                code = f"0{digits}" if f"0{digits}" in rules else digits or UNKNOWN
                yield Mention(line, words, digits, code, is_secret, turn)
        elif digits:  # With none, it is only talk of the animals.
            counts = dict(re.findall(r"«(.)(.+?)»", match[0]))
            if "?" in counts.values():
                reason = "Bulls and cows do not each have a small whole number here."
                raise unread(line, f"{reason} {A_GUESS}")
            yield line, Score(int(counts.get("B", 0)), int(counts.get("C", 0)))
            turn = None
        line += match[0].count("\n")
