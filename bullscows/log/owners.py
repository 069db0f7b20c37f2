"""Step 2: whose each secret is. Names bind, and the scores decide only where no name does."""

import re

from bullscows.log.faults import unread
from bullscows.log.guesses import wording
from bullscows.log.names import Who, humanity, is_owned, side_named, who_in
from bullscows.log.transcript import Guess, Secret, misses
from bullscows.log.writer import UNKNOWN
from bullscows.rules import Rules

_EXAMPLE = "A line such as “Ann's code: 4568” would do."
_SET_FOR = re.compile(r"\b(?:for\b.*|has |have )to (?:guess|find|crack|break)", re.I)


def without_echoes(secrets: list[Secret], guesses: list[Guess], rules: Rules) -> list[Secret]:
    """Drop the secrets that were asked for again, and those only repeated once play began."""
    missed = {guess.code for guess in guesses if guess.score.bulls != rules.length}
    latest = {wording(secret.words): secret for secret in secrets}
    kept: list[Secret] = []
    for secret in secrets:
        last = latest[wording(secret.words)]
        is_replaced = last.words == secret.words and last.code != secret.code
        if is_replaced and secret.code in missed:  # "Type a code:" may ask for a guess.
            raise unread(secret.line, f"{secret.code} may be a secret or a guess. {_EXAMPLE}")
        was_asked_again = is_replaced and secret.code not in rules
        is_repeat = secret.line > guesses[0].line and _was_told(secret, kept)
        if not was_asked_again and not is_repeat:
            kept.append(secret)
    return kept


def _was_told(secret: Secret, earlier: list[Secret]) -> bool:
    """Whether it was given before: for its own owner, if an earlier line names the same."""
    who = who_in(secret.words)
    same_owner = [other for other in earlier if who and who_in(other.words) == who]
    return any(secret.code == other.code for other in same_owner or earlier)


def in_a_solo_game(guesses: list[Guess], secrets: list[Secret], rules: Rules) -> list[Secret]:
    """What is given as the one secret."""
    for secret in secrets:
        owner = who_in(secret.words)
        is_odd = owner and not humanity(owner) and not is_owned(secret.words)  # "Course code:"
        if is_odd and misses(guesses, secret.code) > len(guesses) / 2:
            raise unread(secret.line, f"It is unclear whether this is the secret. {_EXAMPLE}")
    return [secret for secret in secrets if secret.code != UNKNOWN] or _found(guesses, rules)


def in_a_duel(
    boards: list[list[Guess]], whos: list[Who], secrets: list[Secret], rules: Rules
) -> tuple[list[Secret], list[Secret]]:
    """What is given as the first side's own secret, and as the second's."""
    own: list[list[Secret]] = [[], []]
    loose = []
    for secret in (secret for secret in secrets if secret.code != UNKNOWN):
        if (side := side_named(who_in(secret.words), whos)) is None:
            loose.append(secret)
        else:  # "The code for Ann to find" names Ann, and is not hers.
            own[1 - side if _SET_FOR.search(secret.words) else side].append(secret)
    unnamed = _unnamed(own, loose, boards, rules)
    first, second = own[0] or [unnamed.pop(0)], own[1] or [unnamed.pop(0)]

    as_given = misses(boards[0], second[0].code) + misses(boards[1], first[0].code)
    swapped = misses(boards[0], first[0].code) + misses(boards[1], second[0].code)
    named = [*own[0], *own[1]]
    if as_given <= swapped:
        return first, second
    if not named:
        return second, first
    # The scores say otherwise, so the names must be beyond doubt: "Ann's target" is not.
    if any(who_in(secret.words) <= who for secret in named for who in whos):
        return first, second
    raise unread(named[0].line, f"It is unclear whose secret this is. {_EXAMPLE}")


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
        raise unread(0, f"Two sides guess, but two secrets could not be read. {_EXAMPLE}")
    if len(spare) > len(lacking):
        raise unread(max(spare.values()).line, f"It is unclear whose secret this is. {_EXAMPLE}")
    return list(spare.values())


def _found(guesses: list[Guess], rules: Rules) -> list[Secret]:
    """A secret that is not stated is the guess that scored all bulls."""
    return [Secret(g.line, "", g.code) for g in guesses if g.score.bulls == rules.length][:1]
