"""Judges one guess by what it cost: first the chance of finishing in time, then information."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from itertools import pairwise

from bullscows.board import Board, Clue, wrong_scores
from bullscows.coach.chances import chance, is_exact, safest_guess
from bullscows.players import best_guess, information, is_book_move, most_telling
from bullscows.rules import Code

GOOD_MARK = 0.85
FAIR_MARK = 0.7
POOR_MARK = 0.3
NOTABLE_CHANCE = 0.05  # A smaller loss is no mistake, and in an estimate it is not believed.

# Under rules with more codes than this, the coach weighs a sample of the guesses.
_ALL_WEIGHED = 6000
_SAMPLE = 800


class Verdict(StrEnum):
    """A guess in a word or two."""

    FOUND = "Found it"
    OPENING = "Opening"
    BEST = "Best"
    GOOD = "Good"
    PROBE = "Probe"
    FAIR = "Fair"
    WEAK = "Weak"
    MISTAKE = "Mistake"


@dataclass(frozen=True)
class Move:
    """One guess, seen as the boards before and after it."""

    before: Board
    after: Board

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
    def better(self) -> Code | None:
        """A guess to have played instead. None for a win, and for all that the Expert may play."""
        if self.after.solved or self.forced_opening:
            return None
        if self.had_to_win:
            return self.before.candidates[0] if self.ignores else None
        if self.from_book:
            return None
        guess, rivals = self.clue.guess, [self._most_telling, safest_guess(self.before)]
        if all(self.told_by(rival) <= self.told_by(guess) for rival in rivals if rival):
            return None
        # On a tie the first is taken, and so a guess is never bettered by its equal.
        best = max(filter(None, [guess, *rivals]), key=self._worth)
        return None if best == guess else best

    def _worth(self, guess: Code) -> tuple[float, float]:
        return self.chance_with(guess) if is_exact(self.before) else 0, self.told_by(guess)

    def told_by(self, guess: Code) -> float:
        """How much a guess was expected to tell here."""
        return round(information(self.before, guess), 9)  # So that equal splits are equal.

    def chance_with(self, guess: Code) -> float:
        """The chance that a guess here gave of finding the code in time."""
        narrowing = 1 if is_exact(self.before) else 2 ** self.told_by(self._most_telling)
        return chance(self.before, guess, narrowing)

    @cached_property
    def chance_lost(self) -> float:
        """How much less that chance was than the better guess's."""
        if not self.better:
            return 0
        lost = round(self.chance_with(self.better) - self.chance_with(self.clue.guess), 9)
        return lost if lost >= (0 if is_exact(self.before) else NOTABLE_CHANCE) else 0

    @cached_property
    def mark(self) -> float:
        """From 0 to 1: the share of the chance that it kept, times the share of the information."""
        if not self.better:
            return 1
        if self.had_to_win:
            return 0
        kept = 1 - self.chance_lost / self.chance_with(self.better)
        return kept * min(1, self.told_by(self.clue.guess) / self.told_by(self.better))

    @property
    def cost(self) -> tuple[float, float]:
        """Orders guesses from the best to the worst."""
        return self.chance_lost, 1 - self.mark

    @property
    def verdict(self) -> Verdict:
        """A guess that cannot win is a mistake only if it also costs a chance, or tells little."""
        if self.after.solved:
            return Verdict.FOUND
        if self.forced_opening:
            return Verdict.OPENING
        if self.chance_lost >= NOTABLE_CHANCE or (self.ignores and self.mark < POOR_MARK):
            return Verdict.MISTAKE
        if self.mark < GOOD_MARK:
            return Verdict.FAIR if self.mark >= FAIR_MARK else Verdict.WEAK
        if self.ignores:
            return Verdict.PROBE
        return Verdict.GOOD if self.better else Verdict.BEST

    @cached_property
    def _most_telling(self) -> Code:
        board = self.before
        if len(board.rules.codes) <= _ALL_WEIGHED or not board.clues:
            return best_guess(board)
        return most_telling(board, [*_spread(board.candidates), *_spread(board.rules.codes)])


def _spread(codes: Sequence[Code]) -> Sequence[Code]:
    return codes[:: 1 + len(codes) // _SAMPLE]


def review_board(board: Board, cut_short: bool = False) -> list[Move]:
    """Every guess on a board whose clues agree. Cut short, its last guess was known to be that."""
    history = board.history()
    if cut_short:
        history[-2] = history[-2].cut_short()
    return [Move(before, after) for before, after in pairwise(history)]
