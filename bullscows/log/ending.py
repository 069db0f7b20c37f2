"""Step 2: what is understood of a log's ending: a winner, a draw, and a count of guesses."""

import re
from collections.abc import Iterator, Mapping

from bullscows.log.names import YOU, Who, humanity, side_named, who_in
from bullscows.log.scores import FLAGS
from bullscows.log.transcript import Claim, Count, LoggedSide
from bullscows.log.writer import UNBROKEN

_SENTENCE_END = re.compile(r"[!,] | \.\s | \s-\s | \sand\s", FLAGS)
_DRAW = re.compile(
    r"""
    \b (?: draw | tie | no\swinner ) \b (?!\s?[:=])  # It's a tie; but not "Draw: 0"
    | winner \W++ (?: none | nobody )                # Winner: none
    """,
    FLAGS,
)
_NO_DRAW = re.compile(r"not\ a | n't | no\ (?:draw|tie)", FLAGS)  # It isn't a draw
_WINNER_IS = re.compile(  # The winner is Ann, Winner: Ann, Won by Ann
    r"\b (?: winner (?:\sis|\swas|\W?[:=]) | won\sby ) (?P<who>.*)", FLAGS
)
_WINS = re.compile(  # Ann wins, Ben lost; but not "Wins: 3"
    r"\b (?: wins? | won(?!') | is\sthe\swinner | (?P<lost>loses?|lost) ) \b (?!\s?[:=])", FLAGS
)
_NOT_SO = re.compile(r"\b(?:no|not|nobody|neither|if|\d)\s | n't", FLAGS)  # Ben did not win
_COUNT = re.compile(
    r"""
    \b (?P<sure> (?:in|took|after) \s )? (?<!player\s) (?P<count>\d\d?) \s   # in 4
    (?: guess(?:es)? | try | tries | (?:attempt|trial|turn|round|move) s? ) \b  # guesses
    (?! \W*+ (?:\d|left|remain) )  # But not "AI 2 guesses 1234", or "3 tries left"
    """,
    FLAGS,
)
_COUNT_AFTER = re.compile(  # Attempts used: 4
    r"(?:guesses|tries|attempts|turns) (?:\s(?:used|taken))? :\s? (\d\d?) \W*+ $", FLAGS
)


def claims_in(ending: Mapping[int, str], sides: list[LoggedSide]) -> Iterator[Claim | Count]:
    """What these closing lines say that can be checked."""
    for number, line in ending.items():
        if line.endswith(":"):
            line += f" {ending.get(number + 1, '')}"
        if line == UNBROKEN or (_DRAW.search(line) and not _NO_DRAW.search(line)):
            yield Claim(number, None, won=False, sure=True)
        for sentence in _SENTENCE_END.split(line):
            yield from _counts(number, sentence, sides)
            if named := _WINNER_IS.search(sentence):
                yield from _claim(number, named["who"], True, sides)
            elif verb := _WINS.search(sentence):
                subject = sentence[: verb.start()].rpartition(":")[2]
                yield from _claim(number, subject, not verb["lost"], sides)


def _counts(line: int, sentence: str, sides: list[LoggedSide]) -> Iterator[Count]:
    """The second side may have had one guess fewer, and a true count of those is passed over."""
    is_of_second = side_named(who_in(sentence), [side.who for side in sides]) == 1
    counts = [(int(found["count"]), bool(found["sure"])) for found in _COUNT.finditer(sentence)]
    counts += [(int(count), False) for count in _COUNT_AFTER.findall(sentence)]
    for guesses, sure in counts:
        if not (is_of_second and guesses == len(sides[1].guesses)):
            yield Count(line, guesses, sure)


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
    if not humanity(who) or (first == second and (sides[0].secrets or who != YOU)):
        return None
    person = 0 if first >= second else 1
    return person if humanity(who) > 0 else 1 - person
