"""Judges one guess: what it ignored, how skilful it was, and how lucky."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from itertools import pairwise
from math import log2

from bullscows.board import Board, Clue
from bullscows.book import is_book_move
from bullscows.rules import Code, score
from bullscows.strategy import best_guess, information
from bullscows.text import counted

GOOD_SKILL = 0.9
FAIR_SKILL = 0.7
NOTABLE_LUCK = 0.5  # Bits: about 1.4 times as many or as few codes left as is typical.


class Verdict(StrEnum):
    """A guess in two or three words."""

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
        numbered = enumerate(self.before.clues, 1)
        return next(
            (n for n, clue in numbered if score(self.clue.guess, clue.guess) != clue.score), None
        )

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
        if self.ignores:
            return Verdict.PROBE if self.skill >= GOOD_SKILL else Verdict.IGNORED
        if self.skill == 1:
            return Verdict.BOOK if self.from_book else Verdict.BEST
        if self.skill >= GOOD_SKILL:
            return Verdict.GOOD
        return Verdict.FAIR if self.skill >= FAIR_SKILL else Verdict.WEAK

    def ignored_clue_in_words(self) -> str:
        """Why the guess could not have been the secret. Empty if it could."""
        if not self.ignores:
            return ""
        clue, guess = self.before.clues[self.ignores - 1], self.clue.guess
        return (
            f"On turn {self.ignores}, {clue.guess} scored {clue.score}. "
            f"If the code were {guess} it would have scored {score(guess, clue.guess)}."
        )

    def skill_in_words(self) -> str:
        """How it compares with the best guess."""
        if self.had_to_win:
            only = len(self.before.candidates) == 1
            occasion = "Only one code was left" if only else "This was the last turn"
            if self.ignores:
                return f"{occasion}, so the guess had to be one that could win: {self.best}."
            return f"{occasion}, and this guess {'was it' if only else 'could win'}."
        if self.from_book:
            return "This is the Expert’s own move: no guess finds the code sooner on average."
        if self.skill == 1:
            return "No guess would have narrowed it down better."
        return (
            f"The best guess, {self.best}, typically leaves {self._typical(self.best_expected)}; "
            f"this one {self._typical(self.expected)}."
        )

    def luck_in_words(self) -> str:
        """What its score told, against what was expected."""
        fitted = len(self.before.candidates)
        if fitted == 1 or self.expected == 0:
            return "No luck was involved: the score was certain."
        if self.after.solved:
            return f"Lucky: it had a 1 in {fitted:,} chance of being the secret."
        word = "Lucky" if self.luck > 0 else "Unlucky"
        if abs(self.luck) < NOTABLE_LUCK:
            word = "Ordinary luck"
        left = counted(len(self.after.candidates), "code")
        return f"{word}: it left {left}, where {self._typical(self.expected)} is typical."

    def _typical(self, bits: float) -> str:
        """The geometric mean of the codes left by a guess that is expected to tell this much."""
        codes = len(self.before.candidates) / 2**bits
        return f"about {round(codes, 1):g}" if codes < 20 else f"about {codes:,.0f}"


def review_board(board: Board) -> list[Move]:
    """Every guess on a board whose clues agree."""
    return [
        Move(before, after, before.candidates[0] if before.on_last_turn else best_guess(before))
        for before, after in pairwise(board.history())
    ]
