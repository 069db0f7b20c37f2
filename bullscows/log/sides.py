"""Step 2: whose each guess and secret is. Names bind, and where none does, the scores decide."""

import re
from dataclasses import replace
from itertools import pairwise

from bullscows.log.faults import A_SECRET, Fault, UnreadLogError, unread
from bullscows.log.names import YOU, Who, humanity, name_in, side_named, who_in
from bullscows.log.scores import FLAGS
from bullscows.log.transcript import LoggedSide, Mention, duel_misses, misses
from bullscows.log.writer import UNKNOWN
from bullscows.rules import Rules

_WHOSE_GUESS = (
    "It is unclear whose each guess is. "
    "Start each guess with its side's name alone: “Ann guessed 1234”."
)
_WHOSE_SECRET = f"It is unclear whose secret this is. {A_SECRET}"
_YEAR = re.compile(r"20[0-3]\d")  # 2019
_SET_FOR = re.compile(r"(?:\bfor\b.*|has\ |have\ ) to\ \w", FLAGS)  # The code for Ann to find
_OWNED = re.compile(r"'s\b | \b(?:my|your|of)\b", FLAGS)  # Ann's code


def sides_of(
    guesses: list[Mention], stated: list[Mention], others: list[Mention], rules: Rules
) -> tuple[LoggedSide, LoggedSide, list[Fault]]:
    """Both sides in order of play, and the reasons to doubt that reading; or UnreadLogError."""
    start = guesses[0].line
    secrets = _without_echoes(stated, start, rules)
    boards, doubts = _boards(guesses, secrets)
    if len(secrets) < len(boards):
        secrets += _fitting(others, secrets, boards, start)
    if len(boards) == 2:
        first, second, more_doubts = _duel(boards, secrets, rules)
        return first, second, doubts + more_doubts
    doubts += [
        Fault(secret.line, f"This may not be the secret. {A_SECRET}")
        for secret in secrets
        if _may_be_something_else(secret, guesses, is_alone=len(secrets) == 1)
    ]
    # The maker goes by the words of its secret, but "You lost, the code was 4281" names no owner.
    has_owner = stated and (stated[0].line < start or _OWNED.search(stated[0].words))
    words = stated[0].words if has_owner else ""
    guesser = _side(1, who_in(guesses[0].words), [], guesses, "")
    return guesser, _side(2, Who(), secrets or _found(guesses, rules), [], words), doubts


def unplayed_sides(secrets: list[Mention], quitter: str) -> tuple[LoggedSide, LoggedSide]:
    """The sides of a game that was given up before its first guess."""
    *first, second = secrets
    guesser = LoggedSide(quitter, who_in(quitter), first, [])
    return guesser, _side(2, Who(), [second], [], second.words)


def _may_be_something_else(secret: Mention, guesses: list[Mention], is_alone: bool) -> bool:
    """A "secret" may be a guess, as in "Type a code: 1234", or as in "Course code: 1027"."""
    if not is_alone and any(guess.code == secret.code for guess in guesses[:-1]):
        return True
    owner = who_in(secret.words)
    if not owner or humanity(owner) or _OWNED.search(secret.words):
        return False
    return misses(guesses, secret.code) > len(guesses) / 2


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
    is_duel = _are_two(secrets, guesses[0].line)
    if len(by_who) == 2 and (is_duel or all(a != b for a, b in pairwise(whos))):
        return sorted(by_who.values(), key=len, reverse=True), []  # The longer one moved first.
    doubt = Fault(guesses[-1].line, _WHOSE_GUESS)
    if not is_duel:
        return [guesses], [doubt] if len(by_who) > 1 else []
    if len(by_who) > 2:
        raise UnreadLogError(doubt)
    one, other = secrets[:2]
    if len(guesses) > 1 and not (misses(guesses, one.code) and misses(guesses, other.code)):
        raise unread(0, "Two secrets are stated, but every score is for the same one.")
    # They take turns. But if each score fits one of the secrets, they may be listed another way.
    boards = [guesses[::2], guesses[1::2]]
    misfit = duel_misses(boards, one, other) and duel_misses(boards, other, one)
    each_fits = not any(misses([g], one.code) and misses([g], other.code) for g in guesses)
    return boards, [doubt] if misfit and each_fits else []


def _are_two(secrets: list[Mention], start: int) -> bool:
    """Whether two sides have secrets: they have different owners, or are told together."""
    owners = {who_in(secret.words) for secret in secrets} - {Who()}
    return len(owners) > 1 or any(
        one.code != other.code and (one.line < start) == (other.line < start)
        for one, other in pairwise(secrets)
    )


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
            raise unread(other.line, f"{reason} {A_SECRET}")
        if len(secrets) + len(found) > len(boards):
            raise unread(other.line, f"It is unclear which code is the secret. {A_SECRET}")
    return list(found.values())


def _found(guesses: list[Mention], rules: Rules) -> list[Mention]:
    """Failing all else, the secret is the guess that scored all bulls."""
    return [replace(g, words="") for g in guesses if g.score.bulls == rules.length][:1]


def _duel(
    boards: list[list[Mention]], secrets: list[Mention], rules: Rules
) -> tuple[LoggedSide, LoggedSide, list[Fault]]:
    """Both sides with their own secrets, and the reasons to doubt whose is whose."""
    whos = [who_in(board[0].words) if board else Who() for board in boards]
    if any(whos) and all(boards):
        whos = [who or YOU for who in whos]  # Beside a name, a bare prompt is for you.
    if not boards[1]:  # The second side never moved, so only its secret names it.
        whos[1] = next((who for s in secrets if not (who := who_in(s.words)) <= whos[0]), Who())
    owned: dict[int | None, list[Mention]] = {0: [], 1: [], None: []}
    for secret in secrets:
        owners = whos[::-1] if _SET_FOR.search(secret.words) else whos
        seat = side_named(who := who_in(secret.words), owners)
        if seat is not None and owned[seat] and not who <= whos[seat]:
            seat = None  # After "Your code", "The code you were after" is not yours too.
        owned[seat].append(secret)
    is_named = owned[0] or owned[1]
    is_sure = any(who_in(s.words) <= whos[seat] for seat in (0, 1) for s in owned[seat])
    lacking = [seat for seat in (0, 1) if not owned[seat]]
    loose = _one_for_each(lacking, owned[None], boards, rules)
    first, second = owned[0] or [loose.pop(0)], owned[1] or [loose.pop(0)]
    doubts = []
    if duel_misses(boards, first[0], second[0]) > duel_misses(boards, second[0], first[0]):
        if not is_named:
            first, second = second, first
        elif not is_sure:  # "Ann's target" may not be Ann's own.
            doubts.append(Fault(first[0].line, _WHOSE_SECRET))
    return (
        _side(1, whos[0], first, boards[0], first[0].words),
        _side(2, whos[1], second, boards[1], second[0].words),
        doubts,
    )


def _one_for_each(
    seats: list[int], loose: list[Mention], boards: list[list[Mention]], rules: Rules
) -> list[Mention]:
    """A secret for each of these sides: one that has no owner, or else one that was found."""
    for seat in seats:
        for found in _found(boards[1 - seat], rules):
            if len(loose) < len(seats) and all(found.code != secret.code for secret in loose):
                loose = [*loose, found]
    if len(loose) < len(seats):
        raise unread(0, f"Two sides guess, but two secrets could not be read. {A_SECRET}")
    if len(loose) > len(seats):
        raise unread(loose[-1].line, _WHOSE_SECRET)
    return loose


def _side(
    number: int, who: Who, secrets: list[Mention], guesses: list[Mention], secret_words: str
) -> LoggedSide:
    """Its name comes from the words before its guesses, or else from "Ann's code"."""
    name = name_in(guesses[0].words) if guesses else ""
    if not name and _OWNED.search(secret_words):
        name = name_in(secret_words)
    return LoggedSide(name or f"Player {number}", who or who_in(secret_words), secrets, guesses)
