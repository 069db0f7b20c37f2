"""Step 2: whose each guess and secret is. Names bind, and where none does, the scores decide."""

import re
from dataclasses import replace
from itertools import pairwise

from bullscows.log.faults import Fault, UnreadLogError, unread
from bullscows.log.names import YOU, Who, humanity, name_in, side_named, who_in
from bullscows.log.scores import FLAGS
from bullscows.log.transcript import LoggedSide, Mention, misses
from bullscows.log.writer import UNKNOWN
from bullscows.rules import Rules

_NAME_GUESSES = "Start each guess with its side's name alone: “Ann guessed 1234”."
_NAME_SECRETS = "A line such as “Ann's code: 4568” would do."
_YEAR = re.compile(r"20[0-3]\d")
_SET_FOR = re.compile(r"(?:\bfor\b.*|has\ |have\ ) to\ \w", FLAGS)  # The code for Ann to find
_OWNED = re.compile(r"'s\b | \b(?:my|your|of)\b", FLAGS)  # Ann's code


def sides_of(
    guesses: list[Mention], stated: list[Mention], others: list[Mention], rules: Rules
) -> tuple[LoggedSide, LoggedSide, list[Fault]]:
    """Both sides in order of play, and the reasons to doubt that reading; or UnreadLogError."""
    secrets = _without_echoes(stated, guesses[0].line, rules)
    boards, doubts = _boards(guesses, secrets)
    if len(secrets) < len(boards):
        secrets += _fitting(others, secrets, boards, guesses[0].line)
    whos = [who_in(board[0].words) if board else Who() for board in boards]
    if len(boards) == 2:
        whos = [
            who or (YOU if any(whos) and board else who)
            for who, board in zip(whos, boards, strict=True)
        ]
        owned = _owners(secrets, boards, whos, rules, doubts)
    else:
        boards, whos, owned = [guesses, []], [*whos, Who()], [[], secrets or _found(guesses, rules)]
        for secret in secrets:  # "Course code: 1027" is none, and nor is "Type a code: 1234".
            owner = who_in(secret.words)
            is_odd = owner and not humanity(owner) and not _OWNED.search(secret.words)
            is_guess = len(secrets) > 1 and any(g.code == secret.code for g in guesses[:-1])
            if is_guess or (is_odd and misses(guesses, secret.code) > len(guesses) / 2):
                doubts.append(Fault(secret.line, f"This may not be the secret. {_NAME_SECRETS}"))
    # A maker goes by the words of its secret. "You lost, the code was 4281" names no owner.
    naming = [s for s in stated[:1] if s.line < guesses[0].line or _OWNED.search(s.words)]
    makers = owned[1] if owned[0] else naming
    return (
        _side(1, whos[0], owned[0], boards[0], owned[0]),
        _side(2, whos[1], owned[1], boards[1], makers),
        doubts,
    )


def _without_echoes(secrets: list[Mention], start: int, rules: Rules) -> list[Mention]:
    """Drop the secrets that were asked for again, and those that are only told again later."""
    valid = {who_in(secret.words) for secret in secrets if secret.code in rules}
    kept: dict[tuple[Who, str], Mention] = {}
    owners, codes = set[Who](), set[str]()
    for secret in secrets:
        who = who_in(secret.words)
        was_asked_again = secret.code not in rules and who in valid and secret.line < start
        is_told_again = secret.line > start and secret.code in codes and not (who and who in owners)
        if secret.code != UNKNOWN and not was_asked_again and not is_told_again:
            kept.setdefault((who, secret.code), secret)
            owners.add(who)
            codes.add(secret.code)
    return list(kept.values())


def _boards(
    guesses: list[Mention], secrets: list[Mention]
) -> tuple[list[list[Mention]], list[Fault]]:
    """The guesses of one side or of two, and the reasons to doubt that."""
    whos = [who_in(guess.words) - YOU for guess in guesses]  # A prompt is for you, said or not.
    by_who: dict[Who, list[Mention]] = {}
    for who, guess in zip(whos, guesses, strict=True):
        by_who.setdefault(who, []).append(guess)
    has_two_secrets = len({who_in(secret.words) for secret in secrets} - {Who()}) > 1 or any(
        (one.line < guesses[0].line) == (other.line < guesses[0].line) and one.code != other.code
        for one, other in pairwise(secrets)
    )
    if len(by_who) == 2 and (has_two_secrets or all(a != b for a, b in pairwise(whos))):
        return sorted(by_who.values(), key=len, reverse=True), []  # The longer one moved first.
    doubt = Fault(guesses[-1].line, f"It is unclear whose each guess is. {_NAME_GUESSES}")
    if not has_two_secrets:
        return [guesses], [doubt] if len(by_who) > 1 else []
    if len(by_who.keys() - {Who()}) > 2:
        raise UnreadLogError(doubt)
    if len(guesses) > 1 and any(not misses(guesses, secret.code) for secret in secrets[:2]):
        raise unread(0, "Two secrets are stated, but every score is for the same one.")
    # They take turns. But if each score fits one secret or the other, they may be listed apart.
    boards = [guesses[::2], guesses[1::2]]
    fit_in_turn = all(any(not misses(board, s.code) for s in secrets[:2]) for board in boards)
    each_fits = all(any(not misses([guess], s.code) for s in secrets[:2]) for guess in guesses)
    return boards, [doubt] if len(by_who) > 2 or (each_fits and not fit_in_turn) else []


def _fitting(
    others: list[Mention], secrets: list[Mention], boards: list[list[Mention]], start: int
) -> list[Mention]:
    """A secret that is not called one, as in "The number was 4281", must fit a side's scores."""
    found: dict[str, Mention] = {}
    for other in others:
        is_in_title = other.line < start and _YEAR.fullmatch(other.code)
        if other.code in found or any(other.code == secret.code for secret in secrets):
            continue
        if any(board and not misses(board, other.code) for board in boards):
            found[other.code] = other
        elif not is_in_title:
            reason = f"{other.code} may be a secret, but is not called one and does not fit."
            raise unread(other.line, f"{reason} {_NAME_SECRETS}")
        if len(secrets) + len(found) > len(boards):
            raise unread(other.line, f"It is unclear which code is the secret. {_NAME_SECRETS}")
    return list(found.values())


def _found(guesses: list[Mention], rules: Rules) -> list[Mention]:
    """Failing all else, the secret is the guess that scored all bulls."""
    return [replace(g, words="") for g in guesses if g.score.bulls == rules.length][:1]


def _owners(
    secrets: list[Mention],
    boards: list[list[Mention]],
    whos: list[Who],
    rules: Rules,
    doubts: list[Fault],
) -> list[list[Mention]]:
    """What is given as the first side's own secret, and as the second's."""
    named = [
        (side_named(who_in(s.words), whos[::-1] if _SET_FOR.search(s.words) else whos), s)
        for s in secrets
    ]
    own = [[secret for side, secret in named if side == seat] for seat in (0, 1)]
    loose = [secret for side, secret in named if side is None]
    lacking = [seat for seat in (0, 1) if not own[seat]]
    for seat in lacking:
        if len(loose) < len(lacking):
            loose += [
                s for s in _found(boards[1 - seat], rules) if all(s.code != o.code for o in loose)
            ]
    if len(loose) < len(lacking):
        raise unread(0, f"Two sides guess, but two secrets could not be read. {_NAME_SECRETS}")
    if len(loose) > len(lacking):
        raise unread(loose[-1].line, f"It is unclear whose secret this is. {_NAME_SECRETS}")
    first, second = own[0] or [loose.pop(0)], own[1] or [loose.pop(0)]
    as_given = misses(boards[0], second[0].code) + misses(boards[1], first[0].code)
    if as_given > misses(boards[0], first[0].code) + misses(boards[1], second[0].code):
        if len(lacking) == 2:
            return [second, first]
        # The scores say otherwise, so a name must be beyond doubt. "Ann's target" is not.
        if not any(who_in(s.words) <= whos[side] for side, s in named if side is not None):
            doubts.append(
                Fault(first[0].line, f"It is unclear whose secret this is. {_NAME_SECRETS}")
            )
    return [first, second]


def _side(
    number: int, who: Who, secrets: list[Mention], guesses: list[Mention], naming: list[Mention]
) -> LoggedSide:
    """Its name comes from the words before its guesses, or else from "Ann's code"."""
    told = [guess.words for guess in guesses[:1]]
    told += [secret.words for secret in naming[:1] if _OWNED.search(secret.words)]
    name = next(filter(None, map(name_in, told)), f"Player {number}")
    return LoggedSide(name, who or who_in(naming[0].words if naming else ""), secrets, guesses)
