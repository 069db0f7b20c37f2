"""The geometry of the SVG charts, so that their templates hold no arithmetic."""

from collections.abc import Sequence
from math import log
from typing import NamedTuple

from bullscows.board import Board


class Bar(NamedTuple):
    """One column of a histogram, in a drawing 320 wide whose baseline is at 100."""

    label: str
    value: float
    x: float
    y: float
    height: float


def histogram(values: Sequence[float], missed: float, top: float = 0) -> list[Bar]:
    """A bar for each turn, then one for the codes that were missed.

    Charts that are given one `top` have one scale.
    """
    labels = [*(str(turn) for turn, _ in enumerate(values, 1)), "missed"]
    values = [*values, missed]
    step, scale = 320 / len(values), 80 / (top or max(values) or 1)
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


class Point(NamedTuple):
    """A labelled position in a drawing 340 wide and 190 high."""

    label: str
    x: float
    y: float


class LineChart(NamedTuple):
    """A line of points for each board, and the labels of both axes."""

    lines: list[list[Point]]
    turns: list[Point]
    levels: list[Point]


def codes_left_chart(boards: Sequence[Board]) -> LineChart:
    """The candidates after each turn. On its scale, every tenfold cut is the same drop."""
    rules = boards[0].rules

    def point(label: str, turn: int, count: int) -> Point:
        height = log(count) / log(len(rules.codes))
        return Point(label, round(48 + 282 * turn / rules.turns, 1), round(160 - 150 * height, 1))

    counts = [[len(past.candidates) for past in board.history()] for board in boards]
    powers = [10**power for power in range(len(str(len(rules.codes))))]
    return LineChart(
        lines=[[point(f"{n:,}", turn, n) for turn, n in enumerate(line)] for line in counts],
        turns=[point(str(turn or "Start"), turn, 1) for turn in range(rules.turns + 1)],
        levels=[point(f"{n:,}", 0, n) for n in powers],
    )
