"""Step 2, second part: whose each guess is, and whose each secret."""

import re

from bullscows.log.faults import unread
from bullscows.log.guesses import wording
from bullscows.log.names import Who, humanity, name_in, side_named, who_in
from bullscows.log.transcript import Guess, LoggedSide, Secret
from bullscows.log.writer import UNKNOWN
from bullscows.rules import Code, Rules, score

_EXAMPLE = "A line such as “Ann's code: 4568” would do."
_SET_FOR = re.compile(r"\b(?:for\b.*|has |have )to (?:guess|find|crack|break)", re.I)
_OWNED = re.compile(r"'s\b|\b(?:my|your|of)\b", re.I)


def sides_of(guesses: list[Guess], secrets: list[Secret], rules: Rules) -> list[LoggedSide]:
    """Both sides, in order of play, or UnreadLogError."""
    secrets = _without_echoes(secrets, guesses, rules)
    by_who: dict[Who, list[Guess]] = {}
    for guess in guesses:
        by_who.setdefault(who_in(guess.words), []).append(guess)
        if len(by_who) > 2:
            reason = "The words before this guess are those of neither side."
            raise unread(guess.line, f"{reason} Start each with its name: “Ann guessed 1234”.")
    if len(by_who) == 2:
        boards = sorted(by_who.values(), key=len, reverse=True)  # The longer one moved first.
        return _duel(boards, [who_in(board[0].words) for board in boards], secrets, rules)
    who, owners = who_in(guesses[0].words), [who_in(secret.words) for secret in secrets]
    others = [owner for owner in owners if not owner <= who]
    if others and any(owner and owner <= who for owner in owners):  # The rival never moved.
        return _duel([guesses, []], [who, others[0]], secrets, rules)
    if _take_turns(secrets, guesses, who):
        if len(guesses) > 1 and any(not misses(guesses, secret.code) for secret in secrets):
            raise unread(0, "Two secrets are stated, but every score is for the same one.")
        return _duel([guesses[::2], guesses[1::2]], [who, who], secrets, rules)
    for secret, owner in zip(secrets, owners, strict=True):  # As in "Course code: 1027".
        is_odd = owner and not humanity(owner) and not _OWNED.search(secret.words)
        if is_odd and misses(guesses, secret.code) > len(guesses) / 2:
            raise unread(secret.line, f"It is unclear whether this is the secret. {_EXAMPLE}")
    known = [secret for secret in secrets if secret.code != UNKNOWN] or _found(guesses, rules)
    return [_side(1, guesses, []), _side(2, [], secrets)._replace(secrets=known)]


def misses(guesses: list[Guess], secret: Code) -> int:
    """How many of the logged scores are not those of this secret."""
    return sum(len(g.code) != len(secret) or score(secret, g.code) != g.score for g in guesses)


def _without_echoes(secrets: list[Secret], guesses: list[Guess], rules: Rules) -> list[Secret]:
    """Drop the secrets that were asked for again, and those only repeated once play began."""
    missed = {guess.code for guess in guesses if guess.score.bulls != rules.length}
    latest = {wording(secret.words): secret for secret in secrets}
    kept: list[Secret] = []
    for secret in secrets:
        last = latest[wording(secret.words)]
        if secret.code in missed and last.code != secret.code and last.words == secret.words:
            raise unread(secret.line, f"{secret.code} may be a secret or a guess. {_EXAMPLE}")
        asked_again = secret.code not in rules and last != secret and last.words == secret.words
        who = who_in(secret.words)
        same_owner = [other for other in kept if who and who_in(other.words) == who]
        told_before = any(secret.code == other.code for other in same_owner or kept)
        repeated = told_before and secret.line > guesses[0].line
        if not asked_again and not repeated:
            kept.append(secret)
    return kept


def _take_turns(secrets: list[Secret], guesses: list[Guess], who: Who) -> bool:
    """Whether guesses that are all worded alike are those of two sides."""
    if len({secret.code for secret in secrets}) < 2:
        return False
    first, last = secrets[0], secrets[-1]
    together = not any(first.line < guess.line < last.line for guess in guesses)
    return together or (not who and who_in(first.words) != who_in(last.words))


def _found(guesses: list[Guess], rules: Rules) -> list[Secret]:
    """A secret that is not stated is the guess that scored all bulls."""
    return [Secret(g.line, "", g.code) for g in guesses if g.score.bulls == rules.length][:1]


def _duel(
    boards: list[list[Guess]], whos: list[Who], secrets: list[Secret], rules: Rules
) -> list[LoggedSide]:
    """Names bind. The scores decide only about secrets whose words match no side."""
    own: list[list[Secret]] = [[], []]
    loose = []
    for secret in (secret for secret in secrets if secret.code != UNKNOWN):
        if (side := side_named(who_in(secret.words), whos)) is None:
            loose.append(secret)
        else:  # "The code for Ann to find" names Ann, and is not hers.
            own[1 - side if _SET_FOR.search(secret.words) else side].append(secret)
    named = [*own[0], *own[1]]
    unnamed = iter(_unnamed(own, loose, boards, rules))
    first, second = (secrets or [next(unnamed)] for secrets in own)
    as_given = misses(boards[0], second[0].code) + misses(boards[1], first[0].code)
    if misses(boards[0], first[0].code) + misses(boards[1], second[0].code) < as_given:
        if not named:
            first, second = second, first
        elif not any(who_in(secret.words) <= who for secret in named for who in whos):
            raise unread(named[0].line, f"It is unclear whose secret this is. {_EXAMPLE}")
    return [_side(1, boards[0], first), _side(2, boards[1], second)]


def _unnamed(
    own: list[list[Secret]], loose: list[Secret], boards: list[list[Guess]], rules: Rules
) -> list[Secret]:
    """A secret for each side that has none by name: a loose one, or else a winning guess."""
    named, lacking = [*own[0], *own[1]], [side for side in (0, 1) if not own[side]]
    title_end = 0 if lacking else min(named).line
    taken = {secret.code for secret in named}
    spare = {s.code: s for s in loose if s.line > title_end and s.code not in taken}
    for found in (secret for side in lacking for secret in _found(boards[1 - side], rules)):
        if len(spare) < len(lacking):
            spare.setdefault(found.code, found)
    if len(spare) < len(lacking):
        raise unread(0, f"Two sides guess, and the secret of one is missing. {_EXAMPLE}")
    if len(spare) > len(lacking):
        raise unread(max(spare.values()).line, f"It is unclear whose secret this is. {_EXAMPLE}")
    return list(spare.values())


def _side(number: int, guesses: list[Guess], secrets: list[Secret]) -> LoggedSide:
    told = [guess.words for guess in guesses[:1]]
    told += [secret.words for secret in secrets[:1] if _OWNED.search(secret.words)]
    name = next(filter(None, map(name_in, told)), f"Player {number}")
    return LoggedSide(name, secrets, guesses)
