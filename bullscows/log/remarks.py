"""What both `check` and the page say of a log that passed, beside its verdict.

It ends: “Out of tries!”
Side A is “Player 2 guessed”, and Side B is “Player 1 guessed”.
"""

from textwrap import shorten

from bullscows.log.arithmetic import SIDES
from bullscows.log.marks import Mark, Verdict

_LONGEST_ENDING = 200


def ending_of(mark: Mark) -> str:
    """The log's own closing words, cut short if need be."""
    return shorten(mark.ending, _LONGEST_ENDING, placeholder=" …")


def quoted_ending(mark: Mark) -> str:
    """Closing words that were not judged, for a person to compare with the true result."""
    is_unjudged = mark.verdict is Verdict.SCORES_OK and mark.ending
    return f"It ends: “{ending_of(mark)}”" if is_unjudged else ""


def which_is_which(mark: Mark) -> str:
    """In a duel whose names were not read, the words before each side's first guess."""
    if not mark.has_other_wording or len(mark.boards) != len(SIDES):
        return ""
    (first, _), (second, _) = mark.boards
    return f"{SIDES[0]} is “{first}”, and {SIDES[1]} is “{second}”."
