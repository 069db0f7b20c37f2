"""Finds the clues that contradict each other, or a given secret."""

from itertools import combinations

from bullscows.board.board import Board, Clue
from bullscows.rules import Code, Score, score


def smallest_conflict(board: Board) -> dict[int, Clue]:
    """The fewest clues, by turn, that no code fits together. Empty if a code fits them all."""
    if board.candidates:
        return {}
    numbered = list(enumerate(board.clues, 1))
    for size in range(1, board.turn):
        for chosen in map(dict, combinations(numbered, size)):
            if not Board.of(board.rules, chosen.values()).candidates:
                return chosen
    return {}


def wrong_scores(board: Board, secret: Code) -> dict[int, Score]:
    """Were this the secret, the right score for each turn whose clue says otherwise."""
    return {
        turn: right
        for turn, clue in enumerate(board.clues, 1)
        if (right := score(secret, clue.guess)) != clue.score
    }
