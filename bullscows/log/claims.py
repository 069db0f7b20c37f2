"""Step 2: what a log's closing words say of the result.

Only a plain sentence such as "Ann wins" is sure enough to make a log wrong. Any other talk of
success or failure can at most put it in doubt.
"""

import re
from collections.abc import Iterator, Mapping

from bullscows.log.names import Who, humanity, side_named, who_in
from bullscows.log.transcript import Claim, LoggedSide
from bullscows.log.writer import DRAW, UNBROKEN

_OUR_DRAWS = {ending.rstrip(".").casefold() for ending in (DRAW, UNBROKEN)}
_SENTENCE_END = re.compile(r"!|(?<!\.)\. | - | and (?=\w+ )", re.I)
_WINNER_IS = re.compile(r"\bwinner(?: is| was|:)([^,]++)", re.I)
_PLAIN_VERB = re.compile(r"\b(?:(?P<won>wins?|won|is the winner)|loses?|lost)\b(?! ?[:=])", re.I)
_SUCCESS = re.compile(
    r"\b(?:win(?:s|ner)?|won|beats?|cracked|broken?|solved|found|got it|congratulations|well done"
    r"|guessed (?:it|the \w++)(?!\W*+\d)|correct(?! \w)|(?P<draw>draw|tie))\b",
    re.I,
)
_FAILURE = re.compile(r"\b(?:loses?|lost|out of (?:guesses|turns|tries|attempts))\b", re.I)
_NOT_SO = re.compile(r"\b(?:no|not|nobody|none|neither|never|if|false|0)\b|n't", re.I)
_ABOUT_A_CODE = re.compile(r"'s |\b(?:your|my) ", re.I)


def claims_in(lines: Mapping[int, str], sides: list[LoggedSide]) -> Iterator[Claim]:
    """The claims on these closing lines."""
    whos = [_who(side, lines) for side in sides]
    for number, line in lines.items():
        if line.rstrip(".").casefold() in _OUR_DRAWS:
            yield Claim(number, None, won=False, sure=True)
        below = lines.get(number + 1, "") if line.endswith(":") else ""
        for sentence in _SENTENCE_END.split(f"{line} {below}"):
            plain = _plain(number, sentence, whos, sides)
            if claim := plain or _loose(number, sentence, whos, sides):
                yield claim


def _who(side: LoggedSide, closing: Mapping[int, str]) -> Who:
    """The words of its guesses, or else its secret. "You lost, the code was" names no owner."""
    told = [guess.words for guess in side.guesses[:1]]
    told += [secret.words for secret in side.secrets if secret.line not in closing]
    return next(filter(None, map(who_in, told)), Who())


def _plain(line: int, sentence: str, whos: list[Who], sides: list[LoggedSide]) -> Claim | None:
    """The claim of "Ann wins", "Ben loses" or "Winner: Ann", if a side goes by just that name."""
    if named := _WINNER_IS.search(sentence):
        who, won = who_in(named[1]), True
    elif verb := _PLAIN_VERB.search(sentence):
        who, won = who_in(re.split("[,:]", sentence[: verb.start()])[-1]), bool(verb["won"])
    else:
        return None
    side = side_named(who, whos)
    if side is None or not who <= whos[side]:
        return None
    # In a one-sided game, "Your code" may well be the one that you are to find.
    return Claim(line, side, won, sure=True) if sides[side].guesses or "you" not in who else None


def _loose(line: int, sentence: str, whos: list[Who], sides: list[LoggedSide]) -> Claim | None:
    """What "Well done!" or "Sorry, you lost" seems to claim."""
    if _NOT_SO.search(sentence):
        return None
    if success := _SUCCESS.search(sentence):
        subject = sentence[: success.start()]
        who = Who() if _ABOUT_A_CODE.search(subject) else who_in(subject) or who_in(sentence)
        side = None if success["draw"] else _likely_side(who, whos, sides)
        return Claim(line, side, won=not success["draw"], sure=False)
    if failure := _FAILURE.search(sentence):
        side = _likely_side(who_in(sentence[: failure.start()]), whos, sides)
        if side is not None or not sides[1].guesses:  # In a duel, someone may well have lost.
            return Claim(line, side, won=False, sure=False)
    return None


def _likely_side(who: Who, whos: list[Who], sides: list[LoggedSide]) -> int | None:
    """Whom "Ann, you win" or "Computer wins" means, where no side goes by just that name."""
    shown = [words | set(s.name.casefold().split()) for words, s in zip(whos, sides, strict=True)]
    if (side := side_named(who - {"player", "you"}, shown)) is not None:
        return side
    first, second = map(humanity, whos)
    if not humanity(who) or (first == second and sides[1].guesses):
        return None
    person = 0 if first >= second else 1
    return person if humanity(who) > 0 else 1 - person
