"""The coach: hints during a game, and a review and practice after it."""

from bullscows.board import smallest_conflict, wrong_scores
from bullscows.coach.commentary import comment_on, still_fitting
from bullscows.coach.hints import HINT_GRADES, Hint, has_hint, hint, hints_taken, take_hint
from bullscows.coach.moves import Move, Verdict, review_board
from bullscows.coach.practice import practice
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
    "practice",
    "review",
    "review_board",
    "smallest_conflict",
    "still_fitting",
    "take_hint",
    "wrong_scores",
]
