"""Step 2, third part: what a log's closing words say of the result."""

import re
from collections.abc import Iterator, Mapping

from bullscows.log.names import Who, side_named, who_in
from bullscows.log.transcript import Claim, LoggedSide
from bullscows.log.writer import DRAW, UNBROKEN

_SENTENCE_END = re.compile(r"!|(?<!\.)\. |\b(?:and|but)\b", re.I)
# With a number after it, "wins" is a tally of games.
_RESULT = re.compile(
    r"\b(?:(?P<won>winner|wins?\b(?!\W{0,3}\d)|won)|loses?|lost|(?P<draw>draw|tie))\b", re.I
)
_NOT_SO = re.compile(r"\b(?:no|not|nobody|none|neither|never|if|to)\b|n't", re.I)
_OUR_DRAWS = {ending.rstrip(".").casefold() for ending in (DRAW, UNBROKEN)}
_PEOPLE, _MACHINES = {"you", "player", "human", "user"}, {"i", "computer", "ai", "bot", "cpu"}


def claims_in(lines: Mapping[int, str], sides: list[LoggedSide]) -> Iterator[Claim]:
    """The claims on these closing lines."""
    whos = [_who(side, lines) for side in sides]
    for number, line in lines.items():
        if line.rstrip(".").casefold() in _OUR_DRAWS:
            yield Claim(number, None, won=False, sure=True)
        for sentence in _SENTENCE_END.split(line):
            if not (result := _RESULT.search(sentence)):
                continue
            subject = sentence[: result.start()]
            if result[0].casefold() == "winner" and not who_in(subject):
                subject = sentence[result.end() :]
            clause = subject.rpartition(",")[2]
            if _NOT_SO.search(clause):
                continue
            if result["draw"]:
                yield Claim(number, None, won=False, sure=False)
            elif (side := _sure_side(who_in(clause), whos, sides)) is not None:
                yield Claim(number, side, bool(result["won"]), sure=True)
            elif (side := _likely_side(who_in(subject), whos, sides)) is not None:
                yield Claim(number, side, bool(result["won"]), sure=False)


def _who(side: LoggedSide, closing: Mapping[int, str]) -> Who:
    """The words of its guesses and its secret. "You lost, the code was" names no owner."""
    told = [guess.words for guess in side.guesses[:1]]
    told += [secret.words for secret in side.secrets if secret.line not in closing]
    return who_in(" | ".join(told))


def _sure_side(who: Who, whos: list[Who], sides: list[LoggedSide]) -> int | None:
    """The side that goes by these words, and no others."""
    side = side_named(who, whos)
    if side is None or not who <= whos[side]:
        return None
    # In a one-sided game, "Your code" may well be the one that you are to find.
    return side if sides[side].guesses or "you" not in who else None


def _likely_side(who: Who, whos: list[Who], sides: list[LoggedSide]) -> int | None:
    """Whom "Ann, you win" or "Computer wins" means, where no side goes by just that name."""
    shown = [words | who_in(side.name) for words, side in zip(whos, sides, strict=True)]
    if (side := side_named(who - {"player", "you"}, shown)) is not None:
        return side
    first, second = map(_humanity, whos)
    if not _humanity(who) or (first == second and sides[1].guesses):
        return None
    person = 0 if first >= second else 1
    return person if _humanity(who) > 0 else 1 - person


def _humanity(who: Who) -> int:
    return -1 if who & _MACHINES else 1 if who & _PEOPLE else 0
