"""A guesser's clues, and the codes that fit them."""

from bullscows.board.board import Board, Clue
from bullscows.board.codeset import CodeSet, guesses_by_parts
from bullscows.board.conflicts import smallest_conflict, wrong_scores
from bullscows.board.kernel import Index
from bullscows.board.symmetry import distinct_guesses, relabelling

__all__ = [
    "Board",
    "Clue",
    "CodeSet",
    "Index",
    "distinct_guesses",
    "guesses_by_parts",
    "relabelling",
    "smallest_conflict",
    "wrong_scores",
]
