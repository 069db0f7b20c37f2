"""Times a call."""

from collections.abc import Callable
from timeit import repeat


def seconds(call: Callable[[], object], runs: int = 5) -> float:
    """The fastest of a few runs, which is the one that the machine disturbed least."""
    return min(repeat(call, number=1, repeat=runs))
