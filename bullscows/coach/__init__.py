"""The coach: hints during a game, and a review and practice after it."""

from bullscows.coach.commentary import comments_in, result_of, turning_point_of
from bullscows.coach.hints import Hint, has_hint, hints_taken, proofs_given, take_hint
from bullscows.coach.judgement import Judgement
from bullscows.coach.practice import can_keep_going, practice, turns_to_practise, was_cut_short
from bullscows.coach.review import SideReview, review

__all__ = [
    "Hint",
    "Judgement",
    "SideReview",
    "can_keep_going",
    "comments_in",
    "has_hint",
    "hints_taken",
    "practice",
    "proofs_given",
    "result_of",
    "review",
    "take_hint",
    "turning_point_of",
    "turns_to_practise",
    "was_cut_short",
]
