"""What one guesser knows."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from bullscows.board.codeset import CodeSet
from bullscows.rules import Code, Rules, Score, require_code


class Clue(NamedTuple):
    """A guess with its score."""

    guess: Code
    score: Score


@dataclass(frozen=True)
class Board:
    """The clues that one guesser has. All else follows from them."""

    rules: Rules
    clues: tuple[Clue, ...] = ()
    _cut_short: bool = field(default=False, repr=False)

    def __post_init__(self) -> None:
        if not self.clues:
            CodeSet.fitting(self.rules)  # Rules with too many codes are refused here, not later.

    @classmethod
    def of(cls, rules: Rules, clues: Iterable[Clue]) -> "Board":
        """The board with these clues, each of them checked."""
        board = cls(rules)
        for clue in clues:
            board = board.after(*clue)
        return board

    def after(self, guess: Code, score: tuple[int, int]) -> "Board":
        """The board with one more clue."""
        require_code(guess, self.rules)
        return Board(self.rules, (*self.clues, Clue(guess, Score(*score))))

    def before(self, turn: int) -> "Board":
        """The board as it stood when this turn's guess was due."""
        return Board(self.rules, self.clues[: turn - 1])

    def history(self) -> list["Board"]:
        """The board as it stood before each guess, and as it stands now."""
        return [self.before(turn) for turn in range(1, self.turn + 1)]

    def cut_short(self) -> "Board":
        """The same board, when the next guess is the last whatever the turn."""
        return replace(self, _cut_short=True)

    @cached_property
    def candidates(self) -> CodeSet:
        """The codes that fit every clue."""
        return CodeSet.fitting(self.rules, self.clues)

    @property
    def guesses(self) -> tuple[Code, ...]:
        """The guesses so far, in order."""
        return tuple(clue.guess for clue in self.clues)

    @property
    def turn(self) -> int:
        """The number of the next guess, from 1."""
        return len(self.clues) + 1

    @property
    def on_last_turn(self) -> bool:
        """Whether no guess may follow the next one."""
        return self._cut_short or self.turn >= self.rules.turns

    @property
    def solved(self) -> bool:
        """Whether the latest guess was all bulls."""
        return bool(self.clues) and self.clues[-1].score.bulls == self.rules.length
