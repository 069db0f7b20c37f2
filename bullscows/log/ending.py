"""Step 2: what is understood of a log's ending: a winner, a draw, and a count of guesses."""

import re
from collections.abc import Iterator, Mapping

from bullscows.log.names import YOU, Who, humanity, side_named, who_in
from bullscows.log.scores import FLAGS
from bullscows.log.transcript import Claim, Count, LoggedSide
from bullscows.log.writer import UNBROKEN

_SENTENCE_END = re.compile(r"[!,] | \.\s | \s-\s | \sand\s", FLAGS)
_DRAW = re.compile(r"\b(?:draw|tie|no\swinner)\b (?!\s?[:=]) | winner\W++(?:none|nobody)", FLAGS)
_WINNER_IS = re.compile(r"\b (?: winner (?:\sis|\swas|\W?[:=]) | won\sby ) (?P<who>.*)", FLAGS)
_WINS = re.compile(  # Ann wins, Ben lost; but not "Wins: 3"
    r"\b (?: wins? | won(?!') | is\sthe\swinner | (?P<lost>loses?|lost) ) \b (?!\s?[:=])", FLAGS
)
_NOT_SO = re.compile(r"\b(?:no|not|nobody|neither|if|\d)\s | n't", FLAGS)
_COUNT = re.compile(
    r"""
    \b (?P<sure> (?:in|took|after) \s )? (?<!player\s) (?P<count>\d\d?) \s   # in 4
    (?: guess(?:es)? | try | tries | (?:attempt|trial|turn|round|move) s? ) \b  # guesses
    (?! \W*+ (?:\d|left|remain) )  # But not "AI 2 guesses 1234", or "3 tries left"
    """,
    FLAGS,
)


def claims_in(ending: Mapping[int, str], sides: list[LoggedSide]) -> Iterator[Claim | Count]:
    """What these closing lines say that can be checked."""
    for number, line in ending.items():
        if line.endswith(":"):
            line += f" {ending.get(number + 1, '')}"
        if line == UNBROKEN or (_DRAW.search(line) and not re.search(r"(?i)not a|n't", line)):
            yield Claim(number, None, won=False, sure=True)
        for count in _COUNT.finditer(line):
            yield Count(number, int(count["count"]), sure=bool(count["sure"]))
        for sentence in _SENTENCE_END.split(line):
            if named := _WINNER_IS.search(sentence):
                yield from _claim(number, named["who"], True, sides)
            elif verb := _WINS.search(sentence):
                subject = sentence[: verb.start()].rpartition(":")[2]
                yield from _claim(number, subject, not verb["lost"], sides)


def _claim(line: int, subject: str, won: bool, sides: list[LoggedSide]) -> Iterator[Claim]:
    """It is sure only if a side goes by just that name."""
    who, whos = who_in(subject), [side.who for side in sides]
    if (side := side_named(who, whos)) is not None and who <= whos[side]:
        # In a one-sided game, "Your code" may well be the one that you are to find.
        yield Claim(line, side, won, sure=bool(sides[side].guesses) or who != YOU)
    elif not _NOT_SO.search(subject) and (side := _likely_side(who, sides)) is not None:
        yield Claim(line, side, won, sure=False)


def _likely_side(who: Who, sides: list[LoggedSide]) -> int | None:
    """Whom "You win" means, where the sides are called Player and Computer."""
    if (side := side_named(who - YOU - {"player"}, [side.who for side in sides])) is not None:
        return side
    first, second = (humanity(side.who) for side in sides)
    if not humanity(who) or (first == second and sides[0].secrets):
        return None
    person = 0 if first >= second else 1
    return person if humanity(who) > 0 else 1 - person
