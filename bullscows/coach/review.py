"""The review of a finished game: every guess of each side, and the one that cost the most.

It rests only on what a log records, so a reopened log gets the same review as its game.
"""

from dataclasses import dataclass
from functools import cached_property
from statistics import fmean

from bullscows.coach.commentary import fault_of
from bullscows.coach.moves import GOOD_MARK, Move, review_board
from bullscows.game import Due, Game, Mode, Side
from bullscows.rules import turn_word
from bullscows.text import counted


@dataclass(frozen=True)
class SideReview:
    """One side's guesses."""

    side: Side
    moves: list[Move]

    @property
    def accuracy(self) -> int | None:
        """The mean mark in percent, rounded down. An opening like any other has no part in it."""
        marks = [move.mark for move in self.moves if not move.forced_opening]
        return int(round(100 * fmean(marks), 6)) if marks else None

    @cached_property
    def costliest(self) -> Move | None:
        """The first guess that cost the most, unless all were good."""
        worst = max(self.moves, key=lambda move: move.cost, default=None)
        return worst if worst and (worst.chance_lost or worst.mark < GOOD_MARK) else None


@dataclass(frozen=True)
class Review:
    """Each side that guessed. The first is the one that the opening sentences are about."""

    game: Game
    sides: list[SideReview]

    @property
    def result(self) -> str:
        """How it went for that side."""
        name, board = self.sides[0].side.label, self.sides[0].side.board
        left = counted(len(board.candidates), "code")
        draw = ", for a draw" if self.game.mode is Mode.DUEL and not self.game.winner else ""
        if board.solved:
            return f"{name} found it in {len(board.clues)}{draw}."
        if self.game.winner:
            return f"{name} lost to {self.game.winner.label}, with {left} left."
        return f"{name} ran out of {turn_word(board.rules)}s with {left} left{draw}."

    @property
    def turning_point(self) -> str:
        """The guess that cost that side the most, and why."""
        if not (move := self.sides[0].costliest):
            return "No guess gave much away." if self.sides[0].moves else ""
        when = f"{turn_word(self.game.rules).title()} {move.turn}"
        return f"{when} cost the most: {move.clue.guess} {fault_of(move)}."


def review(game: Game) -> Review:
    """Review a finished game. It is about the person, or else a side that missed the code."""
    game.expect(Due.NOTHING)
    replied = game.equal_turns and game.sides[0].board.solved
    sides = sorted(game.guessers, key=lambda side: (not side.is_you, side.board.solved))
    return Review(
        game,
        [
            SideReview(side, review_board(side.board, replied and side.number == 2))
            for side in sides
        ],
    )
