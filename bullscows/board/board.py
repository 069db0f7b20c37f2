"""What one guesser knows."""

from collections.abc import Iterable
from copy import copy
from dataclasses import dataclass, field
from typing import NamedTuple

from bullscows.board.kernel import CodeSet, every_code
from bullscows.rules import Code, InvalidCodeError, Rules, Score


class Clue(NamedTuple):
    """A guess with its score."""

    guess: Code
    score: Score


@dataclass(frozen=True)
class Board:
    """The clues that one guesser has, and the candidates: the codes that fit them all."""

    rules: Rules
    clues: tuple[Clue, ...] = field(init=False)
    candidates: CodeSet = field(init=False, compare=False, repr=False)
    _cut_short: bool = field(init=False, default=False, repr=False)

    def __post_init__(self) -> None:
        vars(self).update(clues=(), candidates=every_code(self.rules))

    @classmethod
    def of(cls, rules: Rules, clues: Iterable[Clue]) -> "Board":
        """The board with these clues."""
        board = cls(rules)
        for clue in clues:
            board = board.after(*clue)
        return board

    def history(self) -> list["Board"]:
        """The board as it stood before each guess, and as it stands now."""
        boards = [Board(self.rules)]
        for clue in self.clues:
            boards.append(boards[-1].after(*clue))
        return boards

    def after(self, guess: Code, score: tuple[int, int]) -> "Board":
        """The board with one more clue."""
        if guess not in self.rules:
            raise InvalidCodeError(f"{guess!r} is not a code of {self.rules.description}.")
        clue = Clue(guess, Score(*score))
        # Built past __init__, so that only the new clue has to be applied.
        board = object.__new__(Board)
        vars(board).update(
            rules=self.rules, clues=(*self.clues, clue), candidates=self.candidates.scoring(*clue)
        )
        return board

    def cut_short(self) -> "Board":
        """The same board, when the next guess is the last whatever the turn."""
        board = copy(self)
        vars(board).update(_cut_short=True)
        return board

    @property
    def guesses(self) -> tuple[Code, ...]:
        """The guesses so far, in order."""
        return tuple([clue.guess for clue in self.clues])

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
