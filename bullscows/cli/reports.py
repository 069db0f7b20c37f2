"""What the arena and `measure` print."""

from collections import Counter
from collections.abc import Iterator

from bullscows.arena import MOST_GUESSES, Measured, confidence_interval, in_short, luck
from bullscows.board import Board
from bullscows.game import Result
from bullscows.rules import BINARY, CLASSIC, REPEATS, THREE, Rules, score
from bullscows.text import counted, percent

# The least total over every secret. doc/players.md says how each is known.
OPTIMA = {CLASSIC: 26_274, BINARY: 2_390, THREE: 3_575, REPEATS: 5_625}
_WIDEST_BAR = 40


def duels_report(one: str, other: str, results: list[tuple[int, Result]]) -> Iterator[str]:
    """The results of the AI called `one`, from each seat."""
    yield f"{one} against {other}, with 95% confidence intervals"
    for heading, seats in ("Both seats", (1, 2)), ("Moving first", (1,)), ("Moving second", (2,)):
        counts = Counter(result for seat, result in results if seat in seats)
        yield f"{heading}, {counted(counts.total(), 'duel')}"
        for result, plural in zip(Result, ("wins", "draws", "losses"), strict=True):
            low, high = confidence_interval(counts[result], counts.total())
            share = counts[result] / counts.total()
            yield f"  {plural:7}{counts[result]:8,}{share:8.1%}  ({low:.1%} to {high:.1%})"


def measure_report(measured: Measured) -> Iterator[str]:
    """How one AI did on every secret."""
    rules, secrets, needed = measured.rules, len(measured.games), measured.needed
    total, mean, worst, in_time = _figures(measured)
    yield f"{measured.name} on all {secrets:,} secrets of the {rules.name} rules"
    yield f"Total    {total} guesses"
    yield f"Mean     {mean}"
    yield f"Worst    {worst}"
    yield f"In time  {in_time} within {rules.turns} guesses"
    yield from _optimum(rules)
    if measured.stopped:
        yield f"Stopped after {MOST_GUESSES} guesses on {counted(measured.stopped, 'secret')}."
    yield "Guesses  Secrets"
    for guesses in sorted(filter(None, needed)):
        bar = "#" * round(_WIDEST_BAR * needed[guesses] / max(needed.values()))
        yield f"{guesses:7}{needed[guesses]:9,}  {bar}".rstrip()


def ranking_report(ranked: list[Measured], rules: Rules) -> Iterator[str]:
    """Several AIs, with a row for each."""
    width = max(len("Player"), *(len(measured.entry) for measured in ranked))

    def row(entry: str, *figures: str) -> str:
        return entry.ljust(width) + "".join(figure.rjust(15) for figure in figures)

    yield f"All {len(rules.codes):,} secrets of the {rules.name} rules"
    yield row("Player", "Total", "Mean", "Worst", "In time")
    for measured in ranked:
        if measured.error:
            yield f"{measured.entry:{width}}  {measured.error_line}"
        else:
            yield row(measured.entry, *_figures(measured))
    yield from _optimum(rules)
    if len(finished := [one for one in ranked if not one.error and not one.stopped]) > 1:
        yield f"For AIs that choose at random, a gap of up to about {luck(finished):,} may be luck."


def longest_report(measured: Measured, count: int) -> Iterator[str]:
    """An AI's longest games, turn by turn."""
    for game in measured.longest(count):
        length = counted(len(game.guesses), "guess")
        verb = "took" if game.needed else "was stopped after"
        yield ""
        yield f"{measured.name} {verb} {length} for {game.secret}"
        board = Board(measured.rules)
        for turn, guess in enumerate(game.guesses, 1):
            note = "" if guess in board.candidates else "  (could not be the secret)"
            board = board.after(guess, got := score(game.secret, guess))
            left = len(board.candidates)
            yield f"{turn:4}  {guess}  {in_short(got)} {left:6,} left{note}"


def _figures(measured: Measured) -> list[str]:
    over = "over " if measured.stopped else ""
    figures = f"{measured.total:,}", f"{measured.mean:.3f}", f"{measured.worst}"
    return [*(over + figure for figure in figures), percent(measured.in_time / len(measured.games))]


def _optimum(rules: Rules) -> Iterator[str]:
    if optimum := OPTIMA.get(rules):
        yield f"Optimum  {optimum:,} guesses, a mean of {optimum / len(rules.codes):.3f}"
