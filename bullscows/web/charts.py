"""The geometry of the SVG charts, so that their templates hold no arithmetic."""

from collections.abc import Sequence
from typing import NamedTuple


class Bar(NamedTuple):
    """One column of a histogram, in a drawing 320 wide whose baseline is at 100."""

    label: str
    value: float
    x: float
    y: float
    height: float


def histogram(values: Sequence[float], last_label: str) -> list[Bar]:
    """A bar for each turn, then one for the games that took longer."""
    labels = [*map(str, range(1, len(values))), last_label]
    step, scale = 320 / len(values), 80 / (max(values) or 1)
    return [
        Bar(
            label,
            value,
            round(step * (n + 0.5), 1),
            round(100 - value * scale, 1),
            round(value * scale, 1),
        )
        for n, (label, value) in enumerate(zip(labels, values, strict=True))
    ]
