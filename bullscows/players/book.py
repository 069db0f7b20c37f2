"""The Expert's books: what to guess after each run of scores."""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import TypeAlias

from bullscows.board import Board, relabelling
from bullscows.rules import PRESETS, Code, Rules, Score, preset_name

# The guess for each run of scores. One or two candidates need no entry: guess either.
Book: TypeAlias = Mapping[tuple[Score, ...], Code]

_HEADING = """\
# The Expert's book for the {name} rules, written by `bullscows search {name}`.
# Each line gives the scores so far as bulls,cows and then the guess to play.
# Where one or two codes are left there is no line: guess one of them.
"""


def book_path(rules: Rules) -> Path:
    """Where the package keeps the book for a preset."""
    return Path(__file__).with_name("books") / f"{rules.name}.txt"


def write_book(rules: Rules, book: Book) -> str:
    """A book as the text of its file."""
    lines = (f"{_heading_for(scores)}: {book[scores]}\n" for scores in sorted(book))
    return _HEADING.format(name=rules.name) + "".join(lines)


def book_move(board: Board, seed: int) -> Code | None:
    """The book's guess, relabelled by the seed, or None if the book does not cover the board.

    It covers any board whose guesses are a relabelling of its own, whoever played them.
    """
    if not (line := _line(board)):
        return None
    found = relabelling(board.rules, line[:-1], board.guesses, seed)
    return found.apply(line[-1]) if found else None


def is_book_move(board: Board, guess: Code) -> bool:
    """Whether the guess is the book's, under any relabelling."""
    line = _line(board)
    return bool(line and relabelling(board.rules, line, [*board.guesses, guess]))


def _line(board: Board) -> list[Code] | None:
    """The book's own guesses for this board's scores, up to and including the next one."""
    entries, scores = _entries(board.rules), [clue.score for clue in board.clues]
    try:
        return [entries[_heading_for(scores[:turn])] for turn in range(board.turn)]
    except KeyError:
        return None


def _heading_for(scores: Sequence[Score]) -> str:
    return " ".join([f"{bulls},{cows}" for bulls, cows in scores]) or "start"


@cache
def _entries(rules: Rules) -> dict[str, Code]:
    preset = PRESETS.get(preset_name(rules))
    lines = book_path(preset).read_text("utf-8").splitlines() if preset else []
    return dict(line.split(": ") for line in lines if not line.startswith("#"))
