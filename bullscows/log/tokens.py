"""Step 1: lines to tokens. A log is its secrets, codes and scores, and the rest is decoration.

Every pattern here takes linear time, since anyone can upload a log.
"""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple, TypeAlias

from bullscows.log.counts import Count, counts_on
from bullscows.log.names import LONGEST_WORDS
from bullscows.log.writer import UNKNOWN
from bullscows.rules import Code, Rules

_GAMES_NAME = re.compile(r"bulls? ?(?:and|&) ?cows?|cows? ?(?:and|&) ?bulls?", re.I)
_NO_CODE = re.compile(
    r"(?<!\d)\d{2,}+(?:(?:[-–/:.]| to )\d{2,}+)+"  # A range, a date or a time.
    r"|(?<!\d)\d++(?: [a-z]++)? (?:left|remaining|possib\w++|candidates?|codes|ms)\b(?![ :=]*+\d)"
    r"|(?:left|candidates|(?:possible|remaining)(?: [a-z]{1,20})?)[ :=]++\d++",
    re.I,
)
_CODE = re.compile(
    r"(?<![a-z\d])(?P<digits>"
    r"[01]{3} [01]{3} [01]{3}"
    r"|\d(?P<gap>[ ,'\"-]{1,4})\d(?:(?P=gap)\d(?!\d))+"  # Digit by digit: [5, 0, 2, 8]
    rf"|\d{{2,}}+|{UNKNOWN}"
    r")(?![a-z\d])(?: ?[(\[][^()\[\]]{1,40}[)\]])?",  # What follows in brackets is no code.
    re.I,
)
_SENTENCE_END = re.compile(r"[.!?] (?=[^\W\d])")
_CLAUSE_END = re.compile(r",| - ")
_HEADING_END = re.compile(r"(?:[:?]|code|secret|answer|is|was)$", re.I)
# "Code project 2019" is a title: a code follows "code" at once, or after a link such as "is".
_ONE_SECRET = re.compile(
    r"(?:secret|answer)(?![a-z])"
    r"|code(?![a-z])(?=\W*+$|.{0,40}(?:[:=]|\b(?:is|was|to|of|for|number)\b))"
)
_TWO_SECRETS = re.compile(r"(?:secret|answer|code)s\b", re.I)
_SECRET_FOLLOWS = re.compile(r"\W{0,3}(?:is|was) (?:the|my) (?:code|secret|answer)", re.I)
_WAS_GUESSED = re.compile(
    r"(?<!to )(?<!to be )\b(?:guess|tr[yi]|attempt|found|cracked|broke|invalid|wrong)"
)


class CodeToken(NamedTuple):
    """Digits that are meant as a code, valid or not, with the words before them."""

    line: int
    words: str
    digits: str
    code: Code  # The digits, with any lost leading zero put back.
    is_secret: bool


class ScoreToken(NamedTuple):
    """The count of one animal or both, by its name."""

    line: int
    counts: dict[str, int | None]


Token: TypeAlias = CodeToken | ScoreToken


def tokens_of(lines: Mapping[int, str], rules: Rules) -> list[Token]:
    """The tokens on these numbered lines, in order."""
    lines = {number: _GAMES_NAME.sub("|", line) for number, line in lines.items()}
    tokens: list[Token] = []
    for number, counts in counts_on(lines).items():
        above = lines.get(number - 1, "")
        is_heading = _HEADING_END.search(above) and not (tokens and tokens[-1].line == number - 1)
        line = _without(counts, lines[number])
        codes = dict(_codes_on(number, line, above if is_heading else "", rules))
        for token in _in_order(codes, counts):
            if isinstance(token, CodeToken):
                tokens.append(token)
            elif tokens and _completes(token, tokens[-1], number, alone=len(counts) == 1):
                assert isinstance(tokens[-1], ScoreToken)
                tokens[-1].counts[token.animal] = token.number
            else:
                tokens.append(ScoreToken(number, {token.animal: token.number}))
    with_previous = zip(tokens, [None, *tokens], strict=False)
    return [token for token, previous in with_previous if not _is_talk(token, previous)]


def _is_talk(token: Token, before: Token | None) -> bool:
    """Animals without a number say nothing, unless they stand where a guess's score would."""
    if isinstance(token, CodeToken) or set(token.counts.values()) != {None}:
        return False
    return not isinstance(before, CodeToken) or before.is_secret or before.line < token.line - 1


def _without(counts: list[Count], line: str) -> str:
    """The line with all that cannot be a code blanked out, and the rest still in its place."""
    letters = list(line)
    for count in counts:
        letters[count.start : count.end] = "|" * (count.end - count.start)
    return _NO_CODE.sub(lambda found: "|" * len(found[0]), "".join(letters))


def _codes_on(number: int, line: str, above: str, rules: Rules) -> Iterator[tuple[int, CodeToken]]:
    """The codes on a line, each with its place. A code alone takes the words of its heading."""
    found = [match for match in _CODE.finditer(line) if _is_long_enough(match["digits"], rules)]
    has_two_secrets = len(found) == 2 and bool(_TWO_SECRETS.search(line, 0, found[0].start()))
    stands_alone = len(found) == 1 and not re.search(r"\w", line.replace(found[0][0], ""))
    start = 0
    for match in found:
        before = above if stands_alone else line[start : match.start()]
        words, start = _SENTENCE_END.split(before[-LONGEST_WORDS:])[-1], match.end()
        digits = "".join(str(int(char)) for char in match["digits"] if char.isdecimal())
        is_secret = has_two_secrets or _calls_it_secret(words.lower(), line, start)
        if digits:
            code = f"0{digits}" if f"0{digits}" in rules else digits
            is_secret = is_secret and abs(len(digits) - rules.length) <= 1
            yield match.start(), CodeToken(number, words, digits, code, is_secret)
        elif is_secret:
            yield match.start(), CodeToken(number, words, "", UNKNOWN, is_secret)


def _is_long_enough(digits: str, rules: Rules) -> bool:
    """Shorter numbers count turns."""
    return len(digits) >= min(3, rules.length - 1)


def _calls_it_secret(words: str, line: str, end: int) -> bool:
    """Whether its sentence calls a code a secret, and does not say that it was guessed."""
    if _SECRET_FOLLOWS.match(line, end):
        return not _WAS_GUESSED.search(words)
    calling = list(_ONE_SECRET.finditer(words))
    earlier = _CLAUSE_END.split(words[: calling[-1].start()])[-1] if calling else ""
    return bool(calling) and not _WAS_GUESSED.search(earlier + words[calling[-1].start() :])


def _in_order(codes: dict[int, CodeToken], counts: list[Count]) -> list[CodeToken | Count]:
    """A line's codes and counts, with each guess before its score."""
    if not counts or all(place > counts[0].start for place in codes):
        return [*codes.values(), *counts]
    # A number after the last score is no guess, as in "1234: 1 bull 2 cows, 216 to go".
    placed: dict[int, CodeToken | Count] = {count.start: count for count in counts}
    placed |= {at: code for at, code in codes.items() if at < counts[-1].start or code.is_secret}
    return [placed[place] for place in sorted(placed)]


def _completes(count: Count, last: Token, line: int, alone: bool) -> bool:
    """Whether the count is the second half of a score, on its line or alone on the next."""
    is_near = last.line == line or (last.line == line - 1 and alone)
    return isinstance(last, ScoreToken) and is_near and count.animal not in last.counts
