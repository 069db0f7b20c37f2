"""Judges one guess: what it ignored, how skilful it was, and how lucky."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from itertools import pairwise
from math import log2

from bullscows.board import Board, Clue, wrong_scores
from bullscows.players import best_guess, information, is_book_move
from bullscows.rules import Code

GOOD_SKILL = 0.9
FAIR_SKILL = 0.7
NOTABLE_LUCK = 0.5  # Bits: about 1.4 times as many or as few codes left as is typical.


class Verdict(StrEnum):
    """A guess in two or three words."""

    FOUND = "Found it"
    OPENING = "Opening"
    BOOK = "The Expert’s move"
    BEST = "Best guess"
    PROBE = "Good probe"
    GOOD = "Good guess"
    FAIR = "Fair guess"
    WEAK = "Weak guess"
    IGNORED = "Ignored a clue"


@dataclass(frozen=True)
class Move:
    """One guess, seen as the boards before and after it."""

    before: Board
    after: Board
    best: Code

    @property
    def turn(self) -> int:
        """The turn on which it was played."""
        return self.before.turn

    @property
    def clue(self) -> Clue:
        """The guess with its score."""
        return self.after.clues[-1]

    @cached_property
    def ignores(self) -> int | None:
        """The turn of the first clue that ruled this guess out, if any did."""
        return min(wrong_scores(self.before, self.clue.guess), default=None)

    @cached_property
    def expected(self) -> float:
        """The bits that the guess was expected to tell."""
        return information(self.before, self.clue.guess)

    @cached_property
    def best_expected(self) -> float:
        """The bits that the best guess was expected to tell."""
        return information(self.before, self.best)

    @property
    def told(self) -> float:
        """The bits that its score did tell."""
        return log2(len(self.before.candidates) / len(self.after.candidates))

    @property
    def luck(self) -> float:
        """How many bits more it told than was expected."""
        return self.told - self.expected

    @property
    def had_to_win(self) -> bool:
        """Whether information was worthless: only one code, or only one turn, was left."""
        return self.before.on_last_turn or len(self.before.candidates) == 1

    @property
    def forced_opening(self) -> bool:
        """Whether it is a first guess under rules that make all first guesses alike."""
        return self.turn == 1 and not self.before.rules.repeats

    @cached_property
    def from_book(self) -> bool:
        """Whether it is optimal play, which is not always the most telling guess."""
        return is_book_move(self.before, self.clue.guess)

    @cached_property
    def skill(self) -> float:
        """From 0 to 1: its expected information against the best guess's."""
        if self.had_to_win:
            return 0 if self.ignores else 1
        return 1 if self.from_book else round(self.expected / self.best_expected, 9)

    @property
    def skill_percent(self) -> int:
        """Rounded down, so that 100 means full marks."""
        return int(self.skill * 100)

    @property
    def verdict(self) -> Verdict:
        """A guess that cannot win is a mistake only if it also splits the candidates badly."""
        if self.after.solved:
            return Verdict.FOUND
        if self.forced_opening:
            return Verdict.OPENING
        if self.ignores:
            return Verdict.PROBE if self.skill >= GOOD_SKILL else Verdict.IGNORED
        if self.skill == 1:
            return Verdict.BOOK if self.from_book else Verdict.BEST
        if self.skill >= GOOD_SKILL:
            return Verdict.GOOD
        return Verdict.FAIR if self.skill >= FAIR_SKILL else Verdict.WEAK


def review_board(board: Board, cut_short: bool = False) -> list[Move]:
    """Every guess on a board whose clues agree. Cut short, its last guess was known to be that."""
    history = board.history()
    if cut_short:
        history[-2] = history[-2].cut_short()
    return [
        Move(before, after, before.candidates[0] if before.on_last_turn else best_guess(before))
        for before, after in pairwise(history)
    ]
