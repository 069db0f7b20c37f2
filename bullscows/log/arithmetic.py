"""A log in any other wording: its scores are checked by arithmetic, and no word is judged."""

from dataclasses import replace
from itertools import permutations, product, zip_longest
from operator import ne

from bullscows.board import Board, Clue
from bullscows.game import Game
from bullscows.log.marks import Fault, Mark, UnreadLogError, Verdict, game_between, unread
from bullscows.log.mentions import Mention
from bullscows.log.stretches import Run, Stretch, stretches_in
from bullscows.rules import Code, Rules, Score, score

Fit = list[tuple[Run, Code]]  # Each side's guesses, with the secret that they are after.


def mark_scores(lines: list[str], rules: Rules, note: str) -> list[Mark]:
    """A mark for each stretch of guesses, or UnreadLogError."""
    stretches, marks = stretches_in(lines, rules), []
    fits = [_fit(stretch, rules) for stretch in stretches]
    used = {secret for fit in fits for _, secret in fit}
    for stretch, fit in zip(stretches, fits, strict=True):
        try:
            mark = _passed(stretch, rules, fit, used) if fit else _failed(stretch, rules, used)
            marks.append(mark._replace(ending=stretch.ending, note=f"{note} {mark.note}".strip()))
        except UnreadLogError as error:
            marks.append(Mark(Verdict.UNREAD, error.faults))
    return marks


def _board(run: Run, rules: Rules) -> Board:
    return Board.of(rules, (Clue(guess.code, guess.score) for guess in run))


def _fit(stretch: Stretch, rules: Rules) -> Fit:
    """Codes in the log that give all the scores, if any do. The more are stated, the better."""
    wins = [guess for guess in stretch.guesses if guess.score.bulls == rules.length]
    codes = dict.fromkeys(mention.code for mention in stretch.stated + wins + stretch.nearby)
    readings = [[stretch.guesses], stretch.voices] if stretch.is_duel else [[stretch.guesses]]
    fits: list[Fit] = []
    for runs in reversed(readings) if len(stretch.stated) > 1 else readings:
        fitting = (_board(run, rules).candidates for run in runs)
        choices = product(*([code for code in codes if code in these][:2] for these in fitting))
        fits += [list(zip(runs, secrets, strict=True)) for secrets in choices]
    stated = {secret.code for secret in stretch.stated}
    return max(fits, key=lambda fit: len(stated & {secret for _, secret in fit}), default=[])


def _passed(stretch: Stretch, rules: Rules, fit: Fit, used: set[Code]) -> Mark:
    """The mark of scores that all fit, or UnreadLogError if a code is left over."""
    owners = {secret.code: secret.who for secret in stretch.stated}
    is_stated, prompts = all(code in owners for _, code in fit), {run[-1].who for run, _ in fit}
    for odd in stretch.stated + [m for m in stretch.stray if m.who in prompts or not is_stated]:
        if odd.code not in used:
            raise unread(odd.line, f"{odd.code} is a code whose part in the game is not clear.")
    if len(fit) == 2 and any(
        (run[0].who - other[0].who) & owners.get(secret, frozenset())
        for (run, secret), (other, _) in permutations(fit)
    ):
        raise unread(fit[0][0][0].line, "Each side may have been scored against its own secret.")
    fit = sorted(((_won(*side, stretch), side[1]) for side in fit), key=lambda side: -len(side[0]))
    boards = [(run[0].words.strip(), _board(run, rules)) for run, _ in fit]
    note = "" if is_stated else "A code that fits was taken for the secret."
    return Mark(Verdict.SCORES_OK, (), boards, _game(fit, rules), note=note)


def _won(run: Run, secret: Code, stretch: Stretch) -> Run:
    """The run, with a last guess that has no score if that is the secret."""
    later = [m for m in stretch.stray if m.line > run[-1].line and m.who == run[-1].who]
    return run + [replace(m, score=Score(len(secret), 0)) for m in later if m.code == secret]


def _game(fit: Fit, rules: Rules) -> Game:
    """It has as many turns as it took, and one that stops early was given up."""
    runs, secrets = zip(*fit, strict=True)
    replied = len(runs) == 2 and len(runs[0]) == len(runs[1]) and runs[0][-1].code == secrets[0]
    seats = {"Player 1": secrets[1] if len(runs) == 2 else None, "Player 2": secrets[0]}
    game = game_between(seats, replace(rules, turns=max(rules.turns, len(runs[0]))), replied)
    for guess in (guess for turn in zip_longest(*runs) for guess in turn if guess):
        if game.over:
            raise unread(guess.line, "This guess follows a win.")
        game = game.play(guess.code)
    return game if game.over else game.give_up()


def _failed(stretch: Stretch, rules: Rules, used: set[Code]) -> Mark:
    """The mark of scores that are surely wrong, or UnreadLogError."""
    runs, is_duel = stretch.voices, stretch.is_duel
    spare = [secret for secret in stretch.stated if secret.code not in used]
    secrets = {secret.code for secret in spare or (stretch.stated if is_duel else [])}
    doubt = unread(runs[0][0].line, "These scores match no secret that is told. They may be right.")
    is_plain = all(guess.is_plain and len(guess.counts) == 2 for guess in stretch.guesses)
    is_whole = all(odd.code in secrets | used for odd in stretch.stray)
    if not (is_plain and is_whole and len(secrets) == len(runs) and (is_duel or len(runs) == 1)):
        raise doubt
    pairings = (list(zip(runs, order, strict=True)) for order in permutations(sorted(secrets)))
    aims = {guess: secret for run, secret in min(pairings, key=_distance) for guess in run}
    wrong = [guess for guess in stretch.guesses if guess.score != score(aims[guess], guess.code)]
    # Where the wrong scores agree with each other, they may be those of a secret that is not told.
    if not wrong or (not is_duel and len(wrong) > 1 and _board(wrong, rules).candidates):
        raise doubt
    boards = [(run[0].words.strip(), _board(run, rules)) for run in runs]
    return Mark(Verdict.WRONG, [_fault(guess, aims[guess]) for guess in wrong], boards)


def _fault(guess: Mention, secret: Code) -> Fault:
    right = f"{guess.code} scores {score(secret, guess.code)} against {secret}"
    return Fault(guess.score_line, f"{right}, not {guess.score}.")


def _distance(fit: Fit) -> int:
    """How many counts of bulls or of cows differ from the true ones."""
    return sum(sum(map(ne, g.score, score(secret, g.code))) for run, secret in fit for g in run)
