"""Shares a search among the cores, and joins their results into one book."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import cache, partial
from multiprocessing import get_context
from typing import NamedTuple

from bullscows.board import distinct_guesses
from bullscows.players import Book
from bullscows.rules import BINARY, CLASSIC, FIVE, REPEATS, THREE, Code, Rules, Score
from bullscows.search.matrix import Position, ScoreMatrix
from bullscows.search.solver import IMPOSSIBLE, Solver, graft

# Second guesses after 0123 that reach the optimum proved by Tetsuro Tanaka in 1996.
CLASSIC_SECOND_GUESSES = {
    Score(0, 0): "4567",
    Score(0, 1): "1456",
    Score(0, 2): "1245",
    Score(0, 3): "1435",
    Score(0, 4): "1230",
    Score(1, 0): "0456",
    Score(1, 1): "0245",
    Score(1, 2): "0245",
    Score(1, 3): "0134",
    Score(2, 0): "0245",
    Score(2, 1): "0145",
    Score(2, 2): "0132",
    Score(3, 0): "0245",
}
# For each preset, the turns that its book may take, and the second guesses given.
_PRESET_SEARCHES = {
    CLASSIC: (7, CLASSIC_SECOND_GUESSES),
    BINARY: (6, {}),
    THREE: (7, {}),
    REPEATS: (6, {}),
    FIVE: (8, {}),
}
# Five digits have too many codes to try every guess.
_PRESET_WIDTHS = {FIVE: 7}


class Solution(NamedTuple):
    """A book, and the guesses that it takes in total over every secret."""

    total: int
    book: Book


class _Fork(NamedTuple):
    """A guess that is fixed beforehand, so that its parts can go to different cores."""

    position: Position
    guess: Code
    parts: Mapping[Score, "_Fork | Position"]


class Search:
    """The search for the book with the least total, among those that finish within `rules.turns`.

    Every distinct opening is tried. Second guesses are searched too, except those that are given.
    With a `width`, only that many guesses are tried at each later step, and the total may not be
    the least.
    """

    def __init__(
        self,
        rules: Rules,
        second_guesses: Mapping[Score, Code] | None = None,
        width: int | None = None,
    ) -> None:
        self._rules, self._width = rules, width
        start, given = _matrix(rules).start(), second_guesses or {}
        self._openings = [self._fork(start, guess, given) for guess in distinct_guesses(rules, [])]
        tasks = [task for opening in self._openings for task in _tasks(opening)]
        # Largest first, so that the cores finish together.
        self._tasks = sorted(tasks, key=lambda task: -len(task.codes))
        self.work = sum(map(_work, self._tasks))

    def run(self, report: Callable[[int], object] = lambda work: None) -> Solution:
        """Search, reporting each finished share of `work`. If no book exists, raise ValueError."""
        solved = {}
        with get_context("spawn").Pool() as pool:
            solve = partial(_solve, self._rules, self._width)
            for number, solution in pool.imap_unordered(solve, enumerate(self._tasks)):
                solved[id(self._tasks[number])] = solution
                report(_work(self._tasks[number]))
        best = min((_join(opening, solved) for opening in self._openings), key=lambda s: s.total)
        if best.total >= IMPOSSIBLE:
            raise ValueError(f"No strategy finds every code in {self._rules.turns} guesses.")
        return best

    def _fork(self, position: Position, guess: Code, given: Mapping[Score, Code]) -> _Fork:
        parts: dict[Score, _Fork | Position] = {
            score: self._fork(part, given[score], {}) if score in given else part
            for score, part in _matrix(self._rules).split(position, guess).items()
        }
        return _Fork(position, guess, parts)


def preset_search(rules: Rules, width: int | None = None) -> Search:
    """The search that gives the book for one of the presets."""
    turns, second_guesses = _PRESET_SEARCHES[rules]
    return Search(replace(rules, turns=turns), second_guesses, width or _PRESET_WIDTHS.get(rules))


_matrix = cache(ScoreMatrix)


def _tasks(node: _Fork | Position) -> Iterator[Position]:
    if isinstance(node, Position):
        yield node
    else:
        for part in node.parts.values():
            yield from _tasks(part)


def _work(task: Position) -> int:
    """A rough measure of how long a task takes."""
    return len(task.codes) ** 2


def _solve(rules: Rules, width: int | None, task: tuple[int, Position]) -> tuple[int, Solution]:
    number, position = task
    # A solver of its own keeps the result the same whichever core gets which task.
    solver = Solver(_matrix(rules), width)
    total = solver.total(position)
    return number, Solution(total, solver.book(position) if total < IMPOSSIBLE else {})


def _join(node: _Fork | Position, solved: Mapping[int, Solution]) -> Solution:
    if isinstance(node, Position):
        return solved[id(node)]
    parts = {score: _join(part, solved) for score, part in node.parts.items()}
    total = len(node.position.codes) + sum(part.total for part in parts.values())
    return Solution(total, graft(node.guess, {score: part.book for score, part in parts.items()}))
