"""Picks the codes and scores out of any wording. Every pattern here takes linear time.

The secret is [4, 2, 8, 1]       4281, which is called a secret
Round 1, Ann's guess: 1234       1234, on turn 1, in the voice {"ann", "guess"}...
cows = 2, bulls = 1              ...and its score, since that belongs to the code before it
"""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from bullscows.log.marks import unread
from bullscows.rules import PRESETS, Code, Rules, Score
from bullscows.text import spelled

_FLAGS = re.VERBOSE | re.IGNORECASE | re.ASCII
# 0123, or [0, 1, 2, 3]; but not a range, or "(216 left)".
CODE = re.compile(
    r"(?<![\w(-]) \d{3,} (?![\w-]) | \b \d (?P<gap>,\ ?|\ ) \d (?: (?P=gap) \d \b )+", _FLAGS
)
_NUMBERS = {"zero": 0} | {spelled(n): n for n in range(10)} | {str(n): n for n in range(10)}
# It takes in -1 and 0.5 too, so that they cannot pass for 1 and 5.
_COUNT = rf"(?<![\w.]) (?: -?\d\d?(?:\.\d+)? | {'|'.join(_NUMBERS)} ) (?!\d)"
_B, _C, _IS = f"(?P<bulls>{_COUNT})", f"(?P<cows>{_COUNT})", r"""[\ :="']{0,5}"""
_NAMED_WAYS = [
    rf"{_B} \ ? bull | {_C} \ ? cow",  # 1 bull and no cows
    rf"\b b(?:ulls?)? {_IS} {_B} \b | \b c(?:ows?)? {_IS} {_C} \b",  # cows = 2, or B: 1
    r"\b (?P<bulls>\d) \ ? B | (?<!\d) (?P<cows>\d) \ ? C \b",  # 1B 2C
    r"\b (?P<bulls>\d) A \ ? (?P<cows>\d) B \b",  # 1A2B
]
_BARE_WAY = r"\b (?P<{}>\d) [\s,;|]+ (?P<{}>\d) \W* $"  # (1, 2), or the end of a table's row
_COWS_FIRST = re.compile(r"\b cows? [\s,;|]+ bulls? \b", _FLAGS)
_KEYWORD = re.compile(r"secret | \b code \b | answer | number\ (?:is|was) | guess", _FLAGS)
_TURN = re.compile(r"(?: ^\W* | \b (?:turn|round|trial|attempt|guess|r) \W* ) (\d\d?) \b", _FLAGS)


@dataclass(eq=False)
class Mention:
    """A code in a log, and the words before it. With a score, it is a guess."""

    line: int
    words: str
    code: Code
    is_plain: bool = True  # Whether its score is named, and can belong to no other code.
    score: Score = Score(0, 0)  # noqa: RUF009 (it cannot be changed in place)
    counts: tuple[str, ...] = ()  # Those that were given: "bulls", "cows" or both.
    score_line: int = 0

    @cached_property
    def is_secret(self) -> bool:
        """Whether the last keyword before it calls it one. "Code to guess" does not."""
        keywords = _KEYWORD.findall(self._plain_words)
        return bool(keywords) and keywords[-1] != "guess"

    @cached_property
    def turn(self) -> int:
        """The number of the turn in its words, or 0."""
        found = _TURN.search(self._plain_words)
        return int(found[1]) if found else 0

    @cached_property
    def voice(self) -> frozenset[str]:
        """Its words without the turn. One side's guesses all have the same."""
        return frozenset(re.findall(r"[^\W\d]+|\d+", _TURN.sub(" ", self._plain_words)))

    @cached_property
    def _plain_words(self) -> str:
        return self.words.casefold().replace("your", "you").replace("’", "'").replace("'s", "")


def has_score(line: str) -> bool:
    """Whether a line may hold a count of bulls or cows, in any of the ways."""
    is_named = any(re.search(way, line, _FLAGS) for way in _NAMED_WAYS)
    return is_named or bool(CODE.search(line) and re.search(_bare_way(line), line, _FLAGS))


def usual_rules(text: str) -> Rules:
    """The preset whose codes are as long as most of the log's."""
    lengths = Counter(sum(map(str.isdigit, found[0])) for found in CODE.finditer(text))
    return max(PRESETS.values(), key=lambda rules: lengths[rules.length])


def mentions_in(lines: list[str], rules: Rules) -> list[Mention]:
    """The codes, in order, or UnreadLogError. A score belongs to the code before it."""
    way = _way_of_scoring(lines)
    pattern = re.compile(f"(?P<code>{CODE.pattern}) | {way}", _FLAGS)
    mentions = [Mention(0, "", "")]  # It takes a title's "4 bulls to win".
    for number, line in enumerate(lines, 1):
        start, words = 0, ""
        for found in pattern.finditer(line):
            before, start = line[start : found.start()][-100:], found.end()
            words = before if re.search(r"\w", before) else words
            code = _code(found["code"] or "", rules)
            if len(code) == rules.length and "e.g." not in before:
                _add_code(mentions, Mention(number, words, code, is_plain=way in _NAMED_WAYS))
            for animal in filter(found.group, ("bulls", "cows")):
                _add_count(mentions[-1], animal, _NUMBERS.get(found[animal].lower()), number)
        last, names_both = mentions[-1], "bull" in line.lower() and "cow" in line.lower()
        has_half_a_score = bool(last.code) and last.score_line == number and len(last.counts) < 2
        if names_both and has_half_a_score:
            raise unread(number, "One of its counts cannot be read.")
    return mentions[1:]


def _add_code(mentions: list[Mention], new: Mention) -> None:
    last = mentions[-1]
    is_echo = last.code == new.code and not last.counts and not last.is_secret
    if is_echo:  # It was typed at a prompt, and is now printed with its score.
        mentions.pop()
    was_scored_on_a_later_line = last.score_line > last.line
    if was_scored_on_a_later_line and last.score_line == new.line:
        last.is_plain = False  # Its score may be the new code's.
    mentions.append(new)


def _add_count(guess: Mention, animal: str, count: int | None, line: int) -> None:
    is_given_twice = animal in guess.counts
    is_whole_score_of_no_code = bool(guess.counts) and not guess.code
    if count is None or is_given_twice or is_whole_score_of_no_code:
        raise unread(line, "This is not the score of a guess.")
    guess.score = guess.score._replace(**{animal: count})
    guess.counts, guess.score_line = (*guess.counts, animal), line


def _way_of_scoring(lines: list[str]) -> str:
    """A log writes all its scores in one way: the one that finds the most counts."""
    text = "\n".join(lines)
    found = {
        way: sum(bool(count) for pair in re.findall(way, text, _FLAGS) for count in pair)
        for way in _NAMED_WAYS
    }
    if max(found.values()) > 1:
        return max(found, key=found.__getitem__)
    return _bare_way(text)


def _bare_way(text: str) -> str:
    """Bulls come first, unless a table's heading has cows before them."""
    return _BARE_WAY.format(*("cows", "bulls") if _COWS_FIRST.search(text) else ("bulls", "cows"))


def _code(written: str, rules: Rules) -> Code:
    """The digits, with any leading 0 that a program has dropped."""
    digits = re.sub(r"\D", "", written)
    return f"0{digits}" if f"0{digits}" in rules else digits
