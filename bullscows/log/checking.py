"""Step 3: a transcript is checked against the rules of the game."""

from collections.abc import Iterator
from itertools import groupby

from bullscows.board import Board, smallest_conflict
from bullscows.log.faults import Fault, unread
from bullscows.log.transcript import Claim, Guess, LoggedSide, Transcript, misses
from bullscows.rules import InvalidCodeError, Rules, score
from bullscows.text import counted, listed, wins


def faults_in(log: Transcript) -> list[Fault]:
    """All that is wrong, in the order of its lines, or UnreadLogError if that is in doubt."""
    faults = [*_wrong_turns(log), *_wrong_codes(log), *_wrong_scores(log)]
    return sorted(set(faults)) or list(_wrong_claims(log))


def _wrong_codes(log: Transcript) -> Iterator[Fault]:
    for side in log.first, log.second:
        stated = [(secret.line, secret.code) for secret in side.secrets]
        for line, code in stated + [(guess.line, guess.code) for guess in side.guesses]:
            try:
                log.rules.parse(code)
            except InvalidCodeError as error:
                yield Fault(line, f"{code} is no code. {error}")
        for secret in side.secrets:
            if secret.code != side.secret:
                was = f"it was {side.secret} on line {side.secrets[0].line}"
                yield Fault(secret.line, f"A secret never changes, but {was}.")


def _wrong_scores(log: Transcript) -> Iterator[Fault]:
    for side, maker in log.pairs:
        guesses = [guess for guess in side.guesses if guess.code in log.rules]
        if maker.secret is None:
            yield from _impossible_scores(side.guesses[: log.rules.turns], log.rules)
        elif maker.secret in log.rules:
            for guess in guesses:
                if (right := score(maker.secret, guess.code)) == guess.score:
                    continue
                if not guess.score_line:
                    raise unread(guess.line, f"The guess {guess.code} has no score.")
                reason = f"{guess.code} scores {right} against {maker.secret}, not {guess.score}."
                yield Fault(guess.score_line, reason)
    if log.is_duel and _scored_against_own_secrets(log.first, log.second):
        line = max(side.secrets[0].line for side, _ in log.pairs)
        yield Fault(line, "Each side was scored against its own secret, not the other side's.")


def _scored_against_own_secrets(first: LoggedSide, second: LoggedSide) -> bool:
    firsts, seconds = first.secrets[0].code, second.secrets[0].code
    as_they_should = misses(first.guesses, seconds) + misses(second.guesses, firsts)
    against_own = misses(first.guesses, firsts) + misses(second.guesses, seconds)
    return against_own == 0 < as_they_should


def _impossible_scores(guesses: list[Guess], rules: Rules) -> Iterator[Fault]:
    """With no secret, the scores need only agree with each other."""
    board = Board(rules)
    for guess in guesses:
        if guess.code not in rules:
            return
        board = board.after(guess.code, guess.score)
        if conflict := smallest_conflict(board):
            turns = listed([f"turn {turn}" for turn in conflict])
            yield Fault(guess.score_line, f"This is impossible: no secret fits {turns}.")
            return


def _wrong_turns(log: Transcript) -> list[Fault]:
    boards = [side.guesses for side, _ in log.pairs]
    last = _last_turn(log.rules, boards)
    fault = _out_of_turn(log, last) or _after_the_end(log, boards)
    if fault and any(len({guess.code for guess in board}) < len(board) for board in boards):
        reason = "Some guesses stand twice, so the turns cannot be counted."
        raise unread(fault.line, f"{reason} If each was played: {fault.reason}")
    return [fault] if fault else list(_stops_early(log))


def _out_of_turn(log: Transcript, last: int) -> Fault | None:
    """Either side may be listed first, so long as every turn lists them the same way."""
    if not log.is_duel:
        return None
    sides = log.first, log.second
    played = sorted((g.line, seat) for seat in (0, 1) for g in sides[seat].guesses[:last])
    seats = [seat for _, seat in played]
    listed_by_side = len(list(groupby(seats))) <= 2
    for start in range(0, len(played) - 1, 2):
        (_, one), (line, other) = played[start : start + 2]
        if one == other and not listed_by_side:
            name = sides[1 - one].name
            return Fault(line, f"Sides guess in turn, and a guess by {name} is missing here.")
        if one == other or one != seats[0]:
            raise unread(line, "Two sides seem to guess, but not in turn and in the same order.")
    return None


def _after_the_end(log: Transcript, boards: list[list[Guess]]) -> Fault | None:
    last = _last_turn(log.rules, boards)
    late = min((board[last] for board in boards if len(board) > last), default=None)
    if late is None:
        return None
    broken = any(_found_on(log.rules, board) == last for board in boards)
    why = "the code was broken" if broken else f"a game has {counted(log.rules.turns, 'turn')}"
    return Fault(late.line, f"This guess comes after the end: {why}.")


def _stops_early(log: Transcript) -> Iterator[Fault]:
    boards = [side.guesses for side, _ in log.pairs]
    last, turn = _last_turn(log.rules, boards), min(map(len, boards)) + 1
    won_at_once = _found_on(log.rules, boards[0]) == last == turn and not log.equal_turns
    if turn <= last and not won_at_once:
        if log.stray_line:
            raise unread(log.stray_line, "This code may be a last guess, but it has no score.")
        line = max(guess.line for board in boards for guess in board)
        whole = counted(turn - 1, "whole turn")
        yield Fault(line, f"The log stops too soon: it has {whole}, and the game is not over.")


def _found_on(rules: Rules, board: list[Guess]) -> int | None:
    """The turn on which the log says that these guesses found the code."""
    return next((turn for turn, g in enumerate(board, 1) if g.score.bulls == rules.length), None)


def _last_turn(rules: Rules, boards: list[list[Guess]]) -> int:
    return min([rules.turns, *filter(None, (_found_on(rules, board) for board in boards))])


def _wrong_claims(log: Transcript) -> Iterator[Fault]:
    sides = log.first, log.second
    finders = [seat for seat in (0, 1) if _found_on(log.rules, sides[seat].guesses)]
    false = [claim for claim in log.claims if not _holds(claim, finders, log.is_duel)]
    if not false:
        return
    if len(finders) == 1:
        truth = wins(sides[finders[0]].name)
    else:
        truth = "both codes were broken" if finders else "no code was broken"
    claim = max(false, key=lambda claim: claim.sure)
    if not claim.sure:
        raise unread(claim.line, f"This may contradict the guesses, by which {truth}.")
    yield Fault(claim.line, f"The guesses say otherwise: {truth}.")


def _holds(claim: Claim, finders: list[int], is_duel: bool) -> bool:
    """Where both found the code, the log may name a draw or the first side."""
    if claim.side is None:
        return bool(finders) if claim.won else len(finders) != 1
    if not finders and not is_duel:
        return claim.won == (claim.side == 1)  # The code held, so its maker won.
    return claim.won == (claim.side in (finders[:1] if claim.sure else finders))
