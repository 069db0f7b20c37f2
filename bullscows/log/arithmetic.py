"""A log in any other wording: its scores are checked by arithmetic, and no word is judged."""

from dataclasses import replace
from itertools import permutations, product, zip_longest
from operator import ne

from bullscows.board import Board, Clue
from bullscows.game import Game
from bullscows.log.marks import Fault, Mark, UnreadLogError, Verdict, game_between, unread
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
    readings = [[stretch.guesses], stretch.sides]
    fits: list[Fit] = []
    for runs in filter(None, reversed(readings) if stretch.stated[1:] else readings):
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
            raise unread(odd.line, f"{odd.code} has no score, and is not the secret of any.")
    if fit[1:] and all(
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
    last, win = run[-1], Score(len(secret), 0)
    wins = [
        m for m in stretch.stray if (m.code, m.who) == (secret, last.who) and m.line > last.line
    ]
    return run + [replace(guess, score=win) for guess in wins]


def _game(fit: Fit, rules: Rules) -> Game:
    """It has as many turns as it took, and one that stops early was given up."""
    runs, secrets = zip(*fit, strict=True)
    replied = len(runs) == 2 and len(runs[0]) == len(runs[1]) and runs[0][-1].code == secrets[0]
    seats = {"Player 1": secrets[1] if secrets[1:] else None, "Player 2": secrets[0]}
    game = game_between(seats, replace(rules, turns=max(rules.turns, len(runs[0]))), replied)
    for guess in (guess for turn in zip_longest(*runs) for guess in turn if guess):
        if game.over:
            raise unread(guess.line, "This guess follows a win.")
        game = game.play(guess.code)
    return game if game.over else game.give_up()


def _failed(stretch: Stretch, rules: Rules, used: set[Code]) -> Mark:
    """The mark of scores that are surely wrong, or UnreadLogError."""
    spare = [secret for secret in stretch.stated if secret.code not in used]
    secrets = {m.code: m.line for m in reversed(spare or (stretch.stated if stretch.sides else []))}
    runs = stretch.sides or [stretch.guesses]
    doubt = unread(runs[0][0].line, "No code in the log gives all the scores from here on.")
    if len(secrets) != len(runs) or not _is_plain(stretch, runs, secrets, used):
        raise doubt
    pairings = (list(zip(runs, order, strict=True)) for order in permutations(secrets))
    fit = min(pairings, key=_distance)
    # Sides that only may take turns: a score is surely wrong if it fits neither secret.
    excuses = [] if runs == stretch.voices else secrets
    faults = [
        Fault(guess.score_line, f"{guess.code} scores {right} against {secret}, not {guess.score}.")
        for run, secret in fit
        for guess in run
        if (right := score(secret, guess.code)) != guess.score
        and all(score(other, guess.code) != guess.score for other in excuses)
    ]
    boards = [(run[0].words.strip(), _board(run, rules)) for run in runs]
    # Scores that agree with each other, and mostly not with this secret, may be another secret's.
    agree = all(board.candidates for _, board in boards)
    if not faults or (agree and 2 * len(faults) > len(stretch.guesses)):
        raise doubt
    return Mark(Verdict.WRONG, sorted(faults), boards)


def _is_plain(stretch: Stretch, runs: list[Run], secrets: dict[Code, int], used: set[Code]) -> bool:
    """Whether nothing can have been misread, and no win in the middle can have ended a game."""
    early_wins = (g for run in runs for g in run[:-1] if g.score.bulls == len(g.code))
    return (
        all(guess.is_plain and len(guess.counts) == 2 for guess in stretch.guesses)
        and all(odd.code in secrets or odd.code in used for odd in stretch.stray)
        and (len(stretch.voices) == 1 or len(runs) == 2)
        and not any(win.code in secrets or win.line < min(secrets.values()) for win in early_wins)
    )


def _distance(fit: Fit) -> int:
    """How many counts of bulls or of cows differ from the true ones."""
    return sum(sum(map(ne, g.score, score(secret, g.code))) for run, secret in fit for g in run)
