"""A log in any other wording: its scores are checked by arithmetic, and no word is judged.

    My number was 4281
    1234 -> 1B 2C
    5678 -> 0B 1C
    Out of tries!

4281 gives both scores, so they are ok. Nothing is made of "Out of tries!": the game just stops.
"""

from dataclasses import replace
from itertools import chain, permutations, product, zip_longest

from bullscows.game import Game
from bullscows.log.blame import likely_slips, mark_wrong
from bullscows.log.marks import Fault, Mark, UnreadLogError, Verdict, game_between, unread
from bullscows.log.stretches import Fit, Run, Stretch, board_of, named_board, stretches_in
from bullscows.rules import Code, Rules, Score

# A log's own "Player 2" may move first, so these are no numbers.
SIDES = "Side A", "Side B"


def mark_scores(lines: list[str], rules: Rules) -> list[Mark]:
    """A mark for each stretch of guesses, or UnreadLogError."""
    stretches, marks = stretches_in(lines, rules), []
    fits = [_best_fit(stretch, rules) for stretch in stretches]
    used = {secret for fit in fits for _, secret in fit}
    for number, (stretch, fit) in enumerate(zip(stretches, fits, strict=True)):
        try:
            if fit:
                _refuse_a_reprint(_up_to_a_win(stretches[number:], fits[number:]))
                mark = _passed(stretch, rules, fit, used)
            else:
                mark = mark_wrong(stretch, rules, used)
            marks.append(mark._replace(ending=stretch.ending))
        except UnreadLogError as error:
            ((line, cause),) = error.faults
            cause = f"{cause} {likely_slips(stretch)}".strip()
            marks.append(Mark(Verdict.UNREAD, [Fault(line, cause)]))
    return marks


def _best_fit(stretch: Stretch, rules: Rules) -> Fit:
    """Codes in the log that give all the scores, if any do. The more are stated, the better."""
    codes = dict.fromkeys(m.code for m in stretch.stated + stretch.wins + stretch.nearby)
    readings = [[stretch.guesses]]  # As one side's guesses, and perhaps as two sides'.
    if stretch.is_duel:
        readings.insert(0 if len(stretch.stated) > 1 else 1, stretch.voices)
    fits: list[Fit] = []
    for runs in readings:
        fitting = (board_of(run, rules).candidates for run in runs)
        # Two codes for each side are enough to let the sides have different ones.
        choices = product(*([code for code in codes if code in these][:2] for these in fitting))
        fits += [list(zip(runs, secrets, strict=True)) for secrets in choices]
    stated = {secret.code for secret in stretch.stated}
    return max(fits, key=lambda fit: len(stated & {secret for _, secret in fit}), default=[])


def _up_to_a_win(stretches: list[Stretch], fits: list[Fit]) -> Run:
    """The guesses of one game. A history that is printed afresh may be numbered afresh too."""
    guesses: Run = []
    for stretch, fit in zip(stretches, fits, strict=True):
        if {aim for _, aim in fit} != {aim for _, aim in fits[0]}:
            break  # Another secret makes it another game.
        guesses += stretch.guesses
        if any(_with_unscored_win(run, aim, stretch)[-1].code == aim for run, aim in fit):
            break
    return guesses


def _refuse_a_reprint(guesses: Run) -> None:
    """Raise UnreadLogError if the first two different guesses come again, in order."""
    clues = [(guess.code, guess.score) for guess in guesses]
    second = next((place for place, clue in enumerate(clues) if clue != clues[0]), None)
    if second is None or clues[0] not in clues[second:]:
        return
    again = clues.index(clues[0], second)
    if clues[second] in clues[again:]:
        both = f"{guesses[0].code} and {guesses[second].code}"
        raise unread(guesses[again].line, f"{both} come again. It may reprint its history.")


def _passed(stretch: Stretch, rules: Rules, fit: Fit, used: set[Code]) -> Mark:
    """The mark of scores that all fit, or UnreadLogError if something is not explained."""
    is_stated = {secret for _, secret in fit} <= {secret.code for secret in stretch.stated}
    # A code at a guesser's prompt may be a guess whose score was not read. And if the secret was
    # only inferred, any other code may be the real one.
    prompts = {run[-1].voice for run, _ in fit}
    suspect = [stray for stray in stretch.stray if stray.voice in prompts or not is_stated]
    for odd in stretch.stated + suspect:
        if odd.code not in used:
            raise unread(odd.line, f"{odd.code} is a code whose part in the game is not clear.")
    if _is_against_its_own_secret(stretch, fit):
        cause = "Each side may have been scored against its own secret."
        raise unread(stretch.guesses[0].line, cause)
    fit = [(_with_unscored_win(run, secret, stretch), secret) for run, secret in fit]
    fit.sort(key=lambda side: -len(side[0]))  # A side with one guess more has moved first.
    boards = [named_board(run, rules) for run, _ in fit]
    note = "" if is_stated else "A code that fits was taken for the secret."
    return Mark(Verdict.SCORES_OK, (), boards, _game(fit, rules), note=note)


def _is_against_its_own_secret(stretch: Stretch, fit: Fit) -> bool:
    """Whether a word that only one side has, such as its name, stands before its target."""
    voices = {secret.code: secret.voice for secret in stretch.stated}
    return any(
        (run[0].voice - other[0].voice) & voices.get(secret, frozenset())
        for (run, secret), (other, _) in permutations(fit, 2)
    )


def _with_unscored_win(run: Run, secret: Code, stretch: Stretch) -> Run:
    """The run, with a last guess that has no score if that is the secret."""
    last = run[-1]
    later = [m for m in stretch.stray if m.line > last.line and m.voice == last.voice]
    return run + [replace(m, score=Score(len(secret), 0)) for m in later if m.code == secret]


def _game(fit: Fit, rules: Rules) -> Game:
    """It has as many turns as it took. If nobody has won by its last guess, it stops there."""
    runs, aims = zip(*fit, strict=True)
    is_duel = len(runs) == 2
    first_has_won = runs[0][-1].code == aims[0]
    has_last_reply = is_duel and first_has_won and len(runs[0]) == len(runs[1])
    secrets = aims[1] if is_duel else None, aims[0]
    rules = replace(rules, turns=max(rules.turns, len(runs[0])))
    game = game_between(dict(zip(SIDES, secrets, strict=True)), rules, has_last_reply)
    for guess in filter(None, chain(*zip_longest(*runs))):
        if game.over:
            raise unread(guess.line, "This guess follows a win.")
        game = game.play(guess.code)
    return game if game.over else replace(game, stopped=True)
