"""The AIs, weakest first. The set-up page shows each one's docstring."""

from collections.abc import Sequence

from bullscows.board import Board
from bullscows.players.book import book_move
from bullscows.players.computer import Computer
from bullscows.players.strategy import best_guess
from bullscows.rules import Code


class Easy(Computer):
    """Guesses at random, and may even repeat itself."""

    kind = "easy"
    name = "Easy AI"

    def options(self, board: Board) -> Sequence[Code]:
        return board.rules.codes


class Medium(Computer):
    """Guesses at random, but never the same code twice."""

    kind = "medium"
    name = "Medium AI"

    def options(self, board: Board) -> Sequence[Code]:
        return Board(board.rules).candidates.without(board.guesses)


class Casual(Computer):
    """Remembers its last three clues, and forgets the rest."""

    kind = "casual"
    name = "Casual AI"

    def options(self, board: Board) -> Sequence[Code]:
        return Board(board.rules, board.clues[-3:]).candidates.without(board.guesses)


class Hard(Computer):
    """Guesses only codes that fit every clue so far."""

    kind = "hard"
    name = "Hard AI"

    def options(self, board: Board) -> Sequence[Code]:
        return board.candidates


class Expert(Hard):
    """Follows a plan that a long search worked out in advance. Our strongest AI."""

    kind = "expert"
    name = "Expert AI"

    def options(self, board: Board) -> Sequence[Code]:
        if board.on_last_turn or len(board.candidates) <= 2:
            return super().options(board)
        return [book_move(board, self.seed) or best_guess(board)]


# By their kinds.
AIS: dict[str, type[Computer]] = {ai.kind: ai for ai in (Easy, Medium, Casual, Hard, Expert)}
