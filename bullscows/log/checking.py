"""Step 3: a transcript is checked against the rules of the game."""

from collections.abc import Iterator

from bullscows.board import Board, smallest_conflict
from bullscows.log.faults import A_GUESS, Fault, UnreadLogError, unread
from bullscows.log.transcript import Claim, Count, Mention, Transcript, duel_misses, misses
from bullscows.log.turns import found_on, wrong_turns
from bullscows.rules import InvalidCodeError, Rules, score
from bullscows.text import counted, listed, wins


def faults_in(log: Transcript) -> list[Fault]:
    """All that is wrong, in the order of its lines, or UnreadLogError if that is in doubt."""
    _refuse_unproved_wins(log)
    faults = sorted({*_wrong_codes(log), *_wrong_scores(log)})
    faults = sorted([*faults, *wrong_turns(log, has_other_faults=bool(faults))])
    faults = faults or _wrong_claims(log)
    if faults and log.doubts:
        raise UnreadLogError(log.doubts[0])
    return faults


def _refuse_unproved_wins(log: Transcript) -> None:
    """A guess with no score must be the secret. If none is stated, it must plainly have won."""
    end = max((guess.line for board in log.boards for guess in board), default=0)
    for side, maker in log.pairs:
        for turn, guess in enumerate(side.guesses, 1):
            if guess.score_line:
                continue
            if guess.code == maker.secret:
                is_stated = maker.secrets[0].line != guess.line
                ends_the_game = guess.line == end and log.ending and turn < log.rules.turns
                if is_stated or (ends_the_game and not misses(side.guesses, guess.code)):
                    continue
            reason = f"{guess.code} looks like a guess, but has no score."
            raise unread(guess.line, f"{reason} {A_GUESS}")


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
                if (right := score(maker.secret, guess.code)) != guess.score:
                    reason = f"{guess.code} scores {right} against {maker.secret}"
                    yield Fault(guess.score_line, f"{reason}, not {guess.score}.")
    if log.is_duel:
        first, second = log.first.secrets[0], log.second.secrets[0]
        if duel_misses(log.boards, first, second) and not duel_misses(log.boards, second, first):
            reason = "Each side was scored against its own secret, not the other side's."
            yield Fault(max(first.line, second.line), reason)


def _impossible_scores(guesses: list[Mention], rules: Rules) -> Iterator[Fault]:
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


def _wrong_claims(log: Transcript) -> list[Fault]:
    """The first false claim. Beside a true one of its kind, it may be a tally or a best score."""
    truths = {
        claim: _true_count(claim, log) if isinstance(claim, Count) else _true_result(claim, log)
        for claim in sorted(log.claims, key=lambda claim: not claim.sure)
    }
    true = [claim for claim in truths if not truths[claim]]
    upheld = {type(claim) for claim in true if isinstance(claim, Count) or claim.won}
    for claim, truth in truths.items():
        if truth and (not claim.sure or type(claim) in upheld):
            raise unread(claim.line, f"This may contradict the guesses, by which {truth}.")
        if truth:
            return [Fault(claim.line, f"The guesses say otherwise: {truth}.")]
    return []


def _true_count(count: Count, log: Transcript) -> str:
    """What is so, if the count is not. A duel's guesses may also be counted together."""
    turns = len(log.first.guesses)
    if count.guesses in (turns, turns + len(log.second.guesses)):
        return ""
    return f"the game took {counted(turns, 'turn')}"


def _true_result(claim: Claim, log: Transcript) -> str:
    """What is so, if the claim is not. Where both found the code, a draw or the first may stand."""
    sides = log.first, log.second
    finders = [seat for seat in (0, 1) if found_on(log.rules, sides[seat].guesses)]
    if claim.side is None:
        holds = len(finders) != 1
    elif not finders and not log.is_duel:
        holds = claim.won == (claim.side == 1)  # The code held, so its maker won.
    elif not finders:
        holds = not claim.won
    else:
        holds = claim.won == (claim.side == finders[0])
    if holds:
        return ""
    if len(finders) == 1:
        return wins(sides[finders[0]].name)
    return "both codes were broken" if finders else "no code was broken"
