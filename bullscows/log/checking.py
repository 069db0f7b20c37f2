"""Step 3: a transcript is checked against the rules of the game."""

from collections.abc import Iterator
from itertools import groupby

from bullscows.board import Board, smallest_conflict
from bullscows.log.faults import Fault, unread
from bullscows.log.sides import misses
from bullscows.log.transcript import Guess, LoggedSide, Transcript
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
    if log.is_duel and _fit(log.pairs, own=True) and not _fit(log.pairs, own=False):
        line = max(side.secrets[0].line for side, _ in log.pairs)
        yield Fault(line, "Each side was scored against its own secret, not the other side's.")


def _fit(pairs: list[tuple[LoggedSide, LoggedSide]], own: bool) -> bool:
    return not any(misses(s.guesses, (s if own else other).secrets[0].code) for s, other in pairs)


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
    fault = _misplaced(log, boards)
    once_each = list(map(_without_repeats, boards))
    if fault and not _misplaced(log, once_each):
        raise unread(fault.line, "Some guesses stand twice, so the turns cannot be counted.")
    return [fault] if fault else list(_stops_early(log))


def _without_repeats(board: list[Guess]) -> list[Guess]:
    first: dict[str, Guess] = {}
    for guess in board:
        first.setdefault(guess.code, guess)
    return list(first.values())


def _misplaced(log: Transcript, boards: list[list[Guess]]) -> Fault | None:
    last = _last_turn(log.rules, boards)
    return _out_of_turn(log, [board[:last] for board in boards]) or _after_the_end(log, boards)


def _out_of_turn(log: Transcript, boards: list[list[Guess]]) -> Fault | None:
    """Either side may be listed first, so long as every turn lists them the same way."""
    played = sorted((g.line, seat) for seat, board in enumerate(boards) for g in board)
    lines, seats = [line for line, _ in played], [seat for _, seat in played]
    for start in range(0, len(played) - 1, 2) if log.is_duel else ():
        pair, line = seats[start : start + 2], lines[start + 1]
        if pair[0] == pair[1] and len(list(groupby(seats))) > 2:
            name = log.pairs[pair[0]][1].name
            return Fault(line, f"Sides guess in turn, and a guess by {name} is missing here.")
        if pair[0] == pair[1] or pair != seats[:2]:
            raise unread(line, "Each turn must show one guess by each side, in the same order.")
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
        yield Fault(line, f"The log stops too soon: turn {turn} needs another guess.")


def _found_on(rules: Rules, board: list[Guess]) -> int | None:
    """The turn on which the log says that these guesses found the code."""
    return next((turn for turn, g in enumerate(board, 1) if g.score.bulls == rules.length), None)


def _last_turn(rules: Rules, boards: list[list[Guess]]) -> int:
    return min([rules.turns, *filter(None, (_found_on(rules, board) for board in boards))])


def _wrong_claims(log: Transcript) -> Iterator[Fault]:
    """Where both found the code, the log may name a draw or the first side."""
    sides = log.first, log.second
    found = [seat for seat, side in enumerate(sides) if _found_on(log.rules, side.guesses)]
    winner = found[0] if found else None if log.is_duel else 1
    for claim in sorted(log.claims, key=lambda claim: not claim.sure):
        holds = len(found) != 1 if claim.side is None else (claim.side == winner) == claim.won
        if holds:
            continue
        truth = wins(sides[found[0]].name) if len(found) == 1 else "no side alone found a code"
        if not claim.sure:
            raise unread(claim.line, f"This may contradict the guesses, by which {truth}.")
        yield Fault(claim.line, f"The guesses say otherwise: {truth}.")
        return
