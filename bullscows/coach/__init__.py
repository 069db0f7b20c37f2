"""The coach: hints during a game, a review after it, and help with scores that cannot be true."""

from bullscows.board.conflicts import smallest_conflict, wrong_scores
from bullscows.coach.commentary import comment_on
from bullscows.coach.hints import Hint, hint
from bullscows.coach.moves import Move, Verdict, review_board
from bullscows.coach.review import Review, review

__all__ = [
    "Hint",
    "Move",
    "Review",
    "Verdict",
    "comment_on",
    "hint",
    "review",
    "review_board",
    "smallest_conflict",
    "wrong_scores",
]
