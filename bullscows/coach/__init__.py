"""The coach: hints during a game, and a review and practice after it."""

from bullscows.coach.commentary import comments_on, result_of, turning_point_of
from bullscows.coach.hints import Hint, has_hint, hints_taken, proofs_given, take_hint
from bullscows.coach.judgement import Judgement
from bullscows.coach.practice import can_keep_going, practice, practising_sides, was_cut_short
from bullscows.coach.review import SideReview, review

__all__ = [
    "Hint",
    "Judgement",
    "SideReview",
    "can_keep_going",
    "comments_on",
    "has_hint",
    "hints_taken",
    "practice",
    "practising_sides",
    "proofs_given",
    "result_of",
    "review",
    "take_hint",
    "turning_point_of",
    "was_cut_short",
]
