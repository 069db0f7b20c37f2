"""Step 2: whose each guess is. Two sets of words before the guesses make a duel."""

from bullscows.log import owners
from bullscows.log.faults import unread
from bullscows.log.names import Who, is_owned, name_in, who_in
from bullscows.log.transcript import Guess, LoggedSide, Secret, misses
from bullscows.rules import Rules

_ADVICE = "Start each guess with its side's name alone: “Ann guessed 1234”."


def sides_of(guesses: list[Guess], secrets: list[Secret], rules: Rules) -> list[LoggedSide]:
    """Both sides, in order of play, or UnreadLogError."""
    secrets = owners.without_echoes(secrets, guesses, rules)
    boards, whos = _boards(guesses, secrets)
    if len(boards) == 1:
        known = owners.in_a_solo_game(guesses, secrets, rules)
        maker = LoggedSide(_name(2, [], secrets), known, [])
        return [LoggedSide(_name(1, guesses, []), [], guesses), maker]
    owned = owners.in_a_duel(boards, whos, secrets, rules)
    return [
        LoggedSide(_name(number, board, own), own, board)
        for number, board, own in zip((1, 2), boards, owned, strict=True)
    ]


def _boards(guesses: list[Guess], secrets: list[Secret]) -> tuple[list[list[Guess]], list[Who]]:
    """The guesses of one side or two, and the words that each side goes by."""
    by_who: dict[Who, list[Guess]] = {}
    for guess in guesses:
        by_who.setdefault(who_in(guess.words), []).append(guess)
        if len(by_who) > 2:
            reason = "The words before this guess are those of neither side."
            raise unread(guess.line, f"{reason} {_ADVICE}")
    whos = sorted(by_who, key=lambda who: -len(by_who[who]))  # More guesses means it moved first.
    if len(whos) == 2:
        return [by_who[who] for who in whos], whos

    who, named = whos[0], [who_in(secret.words) for secret in secrets]
    rivals = [owner for owner in named if not owner <= who]
    if rivals and any(owner and owner <= who for owner in named):  # The rival never moved.
        return [guesses, []], [who, rivals[0]]
    if not _take_turns(secrets, guesses, who):
        return [guesses], whos
    if len(guesses) > 1 and any(not misses(guesses, secret.code) for secret in secrets):
        raise unread(0, "Two secrets are stated, but every score is for the same one.")
    return _dealt_in_turn(guesses, secrets), [who, who]


def _dealt_in_turn(guesses: list[Guess], secrets: list[Secret]) -> list[list[Guess]]:
    """Every other guess to each side, unless the scores fit better with one side's all first."""
    in_turn = [guesses[::2], guesses[1::2]]
    misses_in_turn = _fewest_misses(in_turn, secrets)
    for cut in range(1, len(guesses)):
        if _fewest_misses([guesses[:cut], guesses[cut:]], secrets) < misses_in_turn:
            reason = "The other side's guesses may start here, so they are not listed in turn."
            raise unread(guesses[cut].line, f"{reason} {_ADVICE}")
    return in_turn


def _fewest_misses(boards: list[list[Guess]], secrets: list[Secret]) -> int:
    """How many scores are wrong, if each board is after the secret that suits it best."""
    return sum(min(misses(board, secret.code) for secret in secrets) for board in boards)


def _take_turns(secrets: list[Secret], guesses: list[Guess], who: Who) -> bool:
    """Whether guesses that are all worded alike are those of two sides."""
    if len({secret.code for secret in secrets}) < 2:
        return False
    first, last = secrets[0], secrets[-1]
    together = not any(first.line < guess.line < last.line for guess in guesses)
    return together or (not who and who_in(first.words) != who_in(last.words))


def _name(number: int, guesses: list[Guess], secrets: list[Secret]) -> str:
    """From the words before its guesses, or else from "Ann's code"."""
    told = [guess.words for guess in guesses[:1]]
    told += [secret.words for secret in secrets[:1] if is_owned(secret.words)]
    return next(filter(None, map(name_in, told)), f"Player {number}")
