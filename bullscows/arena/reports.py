"""What the arena and `measure` print."""

from collections import Counter
from collections.abc import Iterator

from bullscows.arena.duels import confidence_interval
from bullscows.arena.measuring import MOST_GUESSES
from bullscows.game import Result
from bullscows.rules import BINARY, CLASSIC, REPEATS, THREE, Rules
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


def measure_report(name: str, rules: Rules, needed: Counter[int | None]) -> Iterator[str]:
    """How an AI did on every secret. A secret that it never found is counted under None."""
    secrets, stopped = needed.total(), needed[None]
    found = {guesses: count for guesses, count in needed.items() if guesses}
    total = sum(guesses * count for guesses, count in found.items()) + stopped * MOST_GUESSES
    in_time = sum(count for guesses, count in found.items() if guesses <= rules.turns)
    over = "over " if stopped else ""
    yield f"{name} on all {secrets:,} secrets of the {rules.name} rules"
    yield f"Total    {over}{total:,} guesses"
    yield f"Mean     {over}{total / secrets:.3f}"
    yield f"Worst    {over}{MOST_GUESSES if stopped else max(found)}"
    yield f"In time  {percent(in_time / secrets)} within {rules.turns} guesses"
    if optimum := OPTIMA.get(rules):
        yield f"Optimum  {optimum:,} guesses, a mean of {optimum / secrets:.3f}"
    if stopped:
        yield f"Stopped after {MOST_GUESSES} guesses on {counted(stopped, 'secret')}."
    yield "Guesses  Secrets"
    for guesses in sorted(found):
        bar = "#" * round(_WIDEST_BAR * found[guesses] / max(needed.values()))
        yield f"{guesses:7}{found[guesses]:9,}  {bar}".rstrip()
