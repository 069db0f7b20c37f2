"""The coach: hints during a game, and a review and practice after it."""

from bullscows.coach.commentary import comments_on, result_of, turning_point_of
from bullscows.coach.hints import HINT_GRADES, Hint, has_hint, hints_taken, take_hint
from bullscows.coach.judgement import Judgement, Reason, Verdict, judge
from bullscows.coach.practice import can_keep_going, practice, practising_sides
from bullscows.coach.review import SideReview, review

__all__ = [
    "HINT_GRADES",
    "Hint",
    "Judgement",
    "Reason",
    "SideReview",
    "Verdict",
    "can_keep_going",
    "comments_on",
    "has_hint",
    "hints_taken",
    "judge",
    "practice",
    "practising_sides",
    "result_of",
    "review",
    "take_hint",
    "turning_point_of",
]
