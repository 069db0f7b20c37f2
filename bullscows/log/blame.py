"""Finds the wrong scores in a log of another wording, where no code gives them all.

    Secret: 4281
    1234: 1 bull, 1 cow        wrong, since against 4281 it scores 1 bull and 2 cows
    4281: 4 bulls, 0 cows

Had line 2 said "1234 (1, 1)", the log would be unread: those numbers may be something else.
"""

from itertools import permutations
from operator import ne

from bullscows.log.marks import Fault, Mark, Verdict, unread
from bullscows.log.mentions import Mention
from bullscows.log.stretches import Fit, Stretch, board_of, named_board
from bullscows.rules import Code, Rules, score

_MOST_SLIPS = 3


def mark_wrong(stretch: Stretch, rules: Rules, used: set[Code]) -> Mark:
    """The mark of scores that are surely wrong, or UnreadLogError.

    `used` has the secrets that the log's other stretches fit.
    """
    runs, secrets = stretch.voices, _secrets_of(stretch, used)
    doubt = unread(runs[0][0].line, "These scores match no secret that is told. They may be right.")
    scores_are_clear = all(guess.is_plain and len(guess.counts) == 2 for guess in stretch.guesses)
    codes_are_clear = all(stray.code in secrets | used for stray in stretch.stray)
    sides_are_clear = (stretch.is_duel or len(runs) == 1) and len(secrets) == len(runs)
    if not (scores_are_clear and codes_are_clear and sides_are_clear):
        raise doubt
    pairings = (list(zip(runs, order, strict=True)) for order in permutations(sorted(secrets)))
    aims = {guess: secret for run, secret in min(pairings, key=_distance) for guess in run}
    wrong = [guess for guess in stretch.guesses if guess.score != score(aims[guess], guess.code)]
    # Several wrong scores that agree with each other may be a second side's, with no name.
    may_be_another_sides = (
        not stretch.is_duel and len(wrong) > 1 and bool(board_of(wrong, rules).candidates)
    )
    if not wrong or may_be_another_sides:
        raise doubt
    faults = [_fault(guess, aims[guess]) for guess in wrong]
    return Mark(Verdict.WRONG, faults, [named_board(run, rules) for run in runs])


def likely_slips(stretch: Stretch) -> str:
    """For a stretch that is unread: its first wrong scores, if it can have only one secret."""
    secrets = {mention.code for mention in stretch.stated + stretch.wins}
    if stretch.is_duel or len(secrets) != 1:
        return ""
    (secret,) = secrets
    slips = [
        f"{guess.code} on line {guess.line} should score {right}."
        for guess in stretch.guesses
        if guess.score != (right := score(secret, guess.code))
    ]
    return f"If the secret is {secret}, {' And '.join(slips[:_MOST_SLIPS])}" if slips else ""


def _secrets_of(stretch: Stretch, used: set[Code]) -> set[Code]:
    """Those beside it that no other stretch explains. A duel may also share its neighbours'."""
    stated = {secret.code for secret in stretch.stated}
    return stated - used or (stated if stretch.is_duel else set())


def _fault(guess: Mention, secret: Code) -> Fault:
    right = f"{guess.code} scores {score(secret, guess.code)} against {secret}"
    return Fault(guess.score_line, f"{right}, not {guess.score}.")


def _distance(fit: Fit) -> int:
    """How many counts of bulls or of cows differ from the true ones."""
    pairs = ((guess.score, score(secret, guess.code)) for run, secret in fit for guess in run)
    return sum(sum(map(ne, logged, true)) for logged, true in pairs)
