"""The coach: hints during a game, and a review after it."""

from bullscows.board import smallest_conflict, wrong_scores
from bullscows.coach.commentary import comment_on
from bullscows.coach.hints import HINT_GRADES, Hint, has_hint, hint, hints_taken, take_hint
from bullscows.coach.moves import Move, Verdict, review_board
from bullscows.coach.review import Review, review

__all__ = [
    "HINT_GRADES",
    "Hint",
    "Move",
    "Review",
    "Verdict",
    "comment_on",
    "has_hint",
    "hint",
    "hints_taken",
    "review",
    "review_board",
    "smallest_conflict",
    "take_hint",
    "wrong_scores",
]
