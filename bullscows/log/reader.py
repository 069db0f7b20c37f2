"""Reads any program's log by its facts, and scores every guess again.

The scoring is what makes so loose a reading safe: of the ways to match secrets to sides, only one
under which every line is right gives a game.
"""

import re
from collections.abc import Sequence
from itertools import dropwhile, permutations

from bullscows.game import Game
from bullscows.log.facts import Facts, Secret, facts_of
from bullscows.log.faults import Fault, LogError
from bullscows.log.marking import Marking
from bullscows.log.phrases import name_in
from bullscows.log.plays import Play, plays_of
from bullscows.log.writer import DRAW, UNBROKEN, UNKNOWN, closing_line
from bullscows.text import counted, lines_of

_MOST_SECRETS = 5
_LONGEST_ENDING = 80
_WIN = re.compile(r"(?P<name>.+) wins?\W*", re.I)


def read_log(text: str) -> Game:
    """The finished game that a log describes, or LogError with all that is wrong."""
    lines = lines_of(text)
    facts = facts_of(lines)
    plays = _without_title(plays_of(facts), facts)
    if not plays or not facts.secrets:
        raise LogError(Fault(0, _what_is_missing(lines, facts)))
    markings = [Marking(facts, targets) for targets in _ways_to_match(facts, plays)]
    if not markings:
        raise LogError(Fault(0, "Two sides guess, but the log states only one secret."))
    games = [(marking, marking.game(plays)) for marking in markings]
    marking, game = min(games, key=lambda tried: _doubt(tried[0], plays, markings[0]))
    if faults := marking.faults or _false_endings(lines, plays[0].guess.line, game):
        _check_length(plays, facts)
        raise LogError(*sorted(faults))
    return game


def _without_title(plays: list[Play], facts: Facts) -> list[Play]:
    """A title such as "Guessing game 2019" stands above the secrets, and is no scored guess."""

    def is_title(play: Play) -> bool:
        return play.guess.line <= facts.secrets[0].line and not (play.guess.digits and play.scored)

    secrets_first = facts.secrets and plays and facts.secrets[0].line < plays[-1].guess.line
    return list(dropwhile(is_title, plays)) if secrets_first else plays


def _what_is_missing(lines: list[str], facts: Facts) -> str:
    if not facts.guesses and not facts.secrets and any(line in facts.rules for line in lines):
        return "That is a guess file, not a log. To play it, choose File as a player in a duel."
    if facts.secrets:
        return "The log states no guess. Each needs the word “guess”, as in “Ann guessed 1234”."
    return (
        "The log states no secret, as in “Ann's code: 4568”. "
        f"A code is {facts.rules.description}: not words or letters."
    )


def _check_length(plays: list[Play], facts: Facts) -> None:
    """Refuse a game under other rules once, and not line by line."""
    stated = [secret.digits for secret in facts.secrets if secret.digits != UNKNOWN]
    lengths = set(map(len, [*stated, *(play.guess.digits for play in plays)]))
    if len(plays) > 2 and len(lengths) == 1 and (length := lengths.pop()) != facts.rules.length:
        reason = (
            f"Its codes have {counted(length, 'digit')}, not {facts.rules.length}. "
            "A log under other rules needs a line such as “Rules: three”."
        )
        raise LogError(Fault(0, reason))


def _ways_to_match(facts: Facts, plays: list[Play]) -> Sequence[tuple[Secret, ...]]:
    """The secrets that one side or two could be after, the likelier kind of game first."""
    secrets: list[Secret] = []
    for secret in facts.secrets:
        code = secret.digits.lstrip("0")
        repeated = any(code == earlier.digits.lstrip("0") for earlier in secrets)
        if not (repeated and secret.line > plays[0].guess.line):
            secrets.append(secret)
    # Plain ones first, and the later of those: a title stands above the real ones.
    secrets = sorted(secrets[:_MOST_SECRETS], key=lambda secret: (not secret.plain, -secret.line))
    duels, solos = list(permutations(secrets, 2)), list(permutations(secrets, 1))
    names = [play.guess.name for play in plays[:3] if play.scored]
    if len(set(names)) == 2 and names[0] != names[1] and names[2:] != names[1:2]:
        return duels
    if sum(secret.plain for secret in secrets) < 2:
        return [*solos, *duels]
    return [*duels, *solos] if any(names) else duels


def _doubt(marking: Marking, plays: list[Play], likeliest: Marking) -> tuple[bool, bool, int]:
    """A reading without a fault is the one. Among wrong ones, matching names count for much."""
    names = [play.guess.name.casefold() for play in plays[:2]]
    owners = [secret.owner.casefold() for secret in reversed(marking.targets)]
    named = sum(name == owner != "" for name, owner in zip(names, owners, strict=False))
    unplain = sum(not secret.plain for secret in marking.targets)
    other_kind = len(marking.targets) != len(likeliest.targets)
    return bool(marking.faults), other_kind, len(marking.faults) + 3 * (unplain - named)


def _false_endings(lines: list[str], start: int, game: Game) -> list[Fault]:
    """The closing lines in our own words that the guesses contradict."""
    losers = {side.name for side in game.guessers} - {game.winner.name if game.winner else None}
    draws = [ending.rstrip(".").lower() for ending in (DRAW, UNBROKEN) if game.winner]
    for number, line in enumerate(lines[start:], start + 1):
        # The time that `name_in` takes grows with the square of what it is given.
        win = _WIN.fullmatch(line) if len(line) <= _LONGEST_ENDING else None
        if (win and name_in(win["name"]) in losers) or line.rstrip(".").lower() in draws:
            return [Fault(number, f"The guesses say otherwise: {closing_line(game)}")]
    return []
