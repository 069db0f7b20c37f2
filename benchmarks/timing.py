"""Times a call, and prints it beside its yardstick."""

from collections.abc import Callable
from timeit import repeat


def seconds(call: Callable[[], object], runs: int = 5) -> float:
    """The fastest of a few runs, which is the one that the machine disturbed least."""
    return min(repeat(call, number=1, repeat=runs))


def compare(name: str, ours: float, theirs: float, yardstick: str) -> None:
    print(
        f"{name}: {ours * 1e3:.3g} ms; {yardstick} {theirs * 1e3:,.2f} ms; x {theirs / ours:,.2f}"
    )
