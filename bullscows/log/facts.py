"""Picks the facts out of a log: its secrets, guesses and scores. All else is decoration."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise, takewhile
from typing import NamedTuple

from bullscows.log.faults import Fault, LogError
from bullscows.log.phrases import Count, codes_in, counts_on, name_in
from bullscows.log.writer import EQUAL_TURNS, UNKNOWN
from bullscows.rules import CLASSIC, PRESETS, Rules, Score

LONGEST_LINE = 2000
MOST_LINES = 500
_LONGEST_NAME = 200

_SUBJECT = re.compile("guess|code|secret|bull|cow|rules", re.I)
_KEYWORD = re.compile(r"(?P<guess>guess(?:ed|es|ing)?)(?![a-z])|(?:code|secret)s?(?![a-z])", re.I)
# "The code to guess" and "Guess Who's code" both announce a secret.
_OF_A_SECRET = re.compile(r"(?:\bto (?:be )?guess(?:ed)?|'s? (?:secret )?code)$", re.I)
_ONLY_LINKING = re.compile(r"(?:\W|is|was|number|set|to)*(?:\d|unknown)", re.I)
_SCORE_WORDS = re.compile(r"\d ?(?:cow|bull)s?\W+", re.I)
_UNKNOWN = re.compile(rf"\W*{UNKNOWN}\W*", re.I)
_HEADING = re.compile(r"(?:\w:|codes\W*|secrets\W*)$", re.I)
_LISTED_CODE = re.compile(r"(?:[^:]{1,30}:)?\W*\d[\d\W]{2,}")


class Secret(NamedTuple):
    """A stated secret. It is plain if it follows its word directly, as a title's year does not."""

    line: int
    owner: str
    digits: str
    plain: bool


class Guess(NamedTuple):
    """A stated guess. Its digits are empty where "guess" is followed by nothing like a code."""

    line: int
    name: str
    digits: str


class Scored(NamedTuple):
    """A stated score."""

    line: int
    score: Score


@dataclass
class Facts:
    """What a log states, each kind in its order."""

    rules: Rules = CLASSIC
    equal_turns: bool = False
    secrets: list[Secret] = field(default_factory=list)
    guesses: list[Guess] = field(default_factory=list)
    scores: list[Scored] = field(default_factory=list)


def facts_of(lines: list[str]) -> Facts:
    """The facts on these lines, or LogError if there are far too many for one game."""
    facts, counts = Facts(), list[tuple[int, Count]]()
    for number, line in _telling_lines(lines):
        if _read_rules(line, facts):
            continue
        counts += [(number, count) for count in _read_line(number, line, facts)]
    facts.scores = list(_scores(counts, facts))
    return facts


def _telling_lines(lines: list[str]) -> Iterator[tuple[int, str]]:
    """The lines that may hold a fact. A heading takes in the codes listed below it."""
    numbers = [number for number, line in enumerate(lines, 1) if _SUBJECT.search(line)]
    if len(numbers) > MOST_LINES:
        raise LogError(Fault(0, f"Over {MOST_LINES} lines speak of play: too many for one game."))
    for number in numbers:
        line = lines[number - 1]
        if _HEADING.search(line[-20:]):
            line = " ".join([line, *takewhile(_is_listed_code, lines[number : number + 2])])
        if len(line) > LONGEST_LINE:
            raise LogError(Fault(number, f"A line may have at most {LONGEST_LINE:,} characters."))
        yield number, " ".join(line.replace("’", "'").split())


def _is_listed_code(line: str) -> bool:
    return bool(_LISTED_CODE.fullmatch(line)) and not _SUBJECT.search(line)


def _read_rules(line: str, facts: Facts) -> bool:
    """Take the line if it is a `Rules:` line in our own words."""
    label, _, rest = line.lower().partition(":")
    words = set(filter(None, map(str.strip, rest.split(","))))
    if label != "rules" or not words <= {*PRESETS, EQUAL_TURNS}:
        return False
    facts.rules = next((PRESETS[word] for word in words if word in PRESETS), facts.rules)
    facts.equal_turns |= EQUAL_TURNS in words
    return True


def _read_line(number: int, line: str, facts: Facts) -> list[Count]:
    """Add the line's secrets and guesses to the facts, and return its counts."""
    counts, keywords = counts_on(line), list(_KEYWORD.finditer(line))
    if keywords and sum(count.start < keywords[0].start() for count in counts) == 1:
        counts = counts[1:]  # Part of a name, such as "The 2 Bulls".
    stops = [*(found.start() for found in keywords), *(count.start for count in counts), len(line)]
    start, run = 0, []  # The keywords since the last code, as in "guessed the secret code 1234".
    for keyword in keywords:
        run.append(keyword)
        after = line[keyword.end() : min(stop for stop in stops if stop >= keyword.end())]
        codes = [UNKNOWN] if _UNKNOWN.fullmatch(after) else codes_in(after, facts.rules)
        guessing = [found for found in run if found["guess"]]
        if guessing and not _OF_A_SECRET.search(line, 0, keyword.end()):
            if codes or keyword is keywords[-1]:
                name = _name(line[start : guessing[-1].start()]) or _name_after(after)
                facts.guesses.append(Guess(number, name, _likeliest(codes, facts.rules)))
        else:
            owner = _name(re.sub(r"(?i) ?secret $", "", line[start : keyword.start()]))
            plain = bool(_ONLY_LINKING.match(after))
            facts.secrets += [Secret(number, owner, code, plain) for code in codes[:2]]
        if codes:
            start, run = keyword.end() + len(after), []
    return counts


def _name(text: str) -> str:
    """The name in some text, which may start with the score of an earlier guess or of this one."""
    first, *rest = _SCORE_WORDS.split(text)
    name = name_in((rest[-1] if rest else first)[-_LONGEST_NAME:])
    if rest and name.casefold() in ("with", "for", "on"):
        return name_in(re.sub(r"(?i) (?:got|scored)$", "", first.strip())[-_LONGEST_NAME:])
    return name


def _name_after(text: str) -> str:
    """The name in "Guess no. 2, Bot: 7315"."""
    name = re.sub(r"(?i)^(?:by|of|from|for) |^(?:is|was)$", "", _name(text.partition(":")[0]))
    return "" if re.search(r"\d\W*\d", name) or not re.search(r"[^\W\d]", name) else name


def _likeliest(codes: list[str], rules: Rules) -> str:
    return next((code for code in codes if len(code) == rules.length), "".join(codes[:1]))


def _scores(counts: list[tuple[int, Count]], facts: Facts) -> Iterator[Scored]:
    """Pair the counts off. A lone one is a score only beside a guess, or if it is all bulls."""
    guessed_on, taken = {guess.line for guess in facts.guesses if guess.digits}, False
    for (line, count), (next_line, other) in pairwise([*counts, (0, Count(0, "", 0))]):
        numbers = {"bull": 0, "cow": 0, count.animal: count.number}
        close = next_line == line or (next_line == line + 1 and next_line not in guessed_on)
        if taken:
            taken = False
            continue
        if taken := close and other.animal != count.animal:
            numbers[other.animal] = other.number
        if taken or line in guessed_on or numbers["bull"] == facts.rules.length:
            yield Scored(line, Score(numbers["bull"], numbers["cow"]))
