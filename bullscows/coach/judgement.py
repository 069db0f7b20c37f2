"""Judges one guess, once. All that a review says of it is made from the Judgement."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from bullscows.board import Board, Clue, wrong_scores
from bullscows.coach.chances import FEW_CODES, found_in_time, safest_guess
from bullscows.players import best_guess, is_book_move, most_telling
from bullscows.rules import Code

NOTABLE_CHANCE = 0.05  # A smaller loss is no mistake.
WEAK_RATIO = 1.5  # A weak guess leaves this many times the codes of a better one, and one more.

# Under rules with more codes than this, the coach weighs a sample of the guesses.
_ALL_WEIGHED = 6000
_SAMPLE = 800


class Rating(StrEnum):
    """A guess in a word or two."""

    FOUND = "Found it"
    OPENING = "Opening"
    GOOD = "Good"
    WEAK = "Weak"
    MISTAKE = "Mistake"


class Reason(Enum):
    """Why a guess got its rating."""

    FOUND = auto()
    OPENING = auto()  # All first guesses are alike, unless digits may repeat.
    SOUND = auto()
    TOLD_LESS = auto()
    REPEATED = auto()
    HAD_TO_FIT = auto()  # One code or one turn was left, and it was no code that fitted.
    LOST_CHANCE = auto()
    TOLD_NOTHING = auto()
    PASSED_UP = auto()  # It could not be the secret, and one of a few that could told as much.


_RATINGS = {
    Reason.FOUND: Rating.FOUND,
    Reason.OPENING: Rating.OPENING,
    Reason.SOUND: Rating.GOOD,
    Reason.TOLD_LESS: Rating.WEAK,
    Reason.PASSED_UP: Rating.WEAK,
}


class Prospects(NamedTuple):
    """What a guess promised, before it was scored."""

    guess: Code
    leaves: float  # The codes left after it, on average.
    finds: int  # The codes found in time, with the best play after it. 0 where that is not known.


@dataclass(frozen=True)
class Judgement:
    """One guess. `better` is there for a weak guess or a mistake, and for no other."""

    before: Board
    after: Board
    reason: Reason
    played: Prospects
    better: Prospects | None = None

    @property
    def turn(self) -> int:
        """The turn on which it was played."""
        return self.before.turn

    @property
    def clue(self) -> Clue:
        """The guess with its score."""
        return self.after.clues[-1]

    @property
    def rating(self) -> Rating:
        """Its reason in a word."""
        return _RATINGS.get(self.reason, Rating.MISTAKE)

    @property
    def ignores(self) -> int | None:
        """The turn of the first clue that ruled this guess out, if any did."""
        return min(wrong_scores(self.before, self.clue.guess), default=None)

    @property
    def lost_chance(self) -> float:
        """The chance to finish in time that it is known to have given up."""
        finds = self.better.finds - self.played.finds if self.better else 0
        return finds / len(self.before.candidates)

    @property
    def cost(self) -> tuple[bool, float, bool, float]:
        """Worst is a certain win thrown away. Then a lost chance, or a 1 in 2 passed up."""
        left = len(self.before.candidates)
        more_codes = self.played.leaves / (self.better or self.played).leaves
        return left == 1, self.lost_chance, left == 2, more_codes


def judge(before: Board, clue: Clue, plays_on: bool = True) -> Judgement:
    """Judge a guess. If the rival then won, no chance "in time" is held against it."""
    after, guess = before.after(*clue), clue.guess
    weighs_chance = plays_on or before.on_last_turn
    played = prospects(before, guess, weighs_chance)
    if after.solved:
        return Judgement(before, after, Reason.FOUND, played)
    if not before.clues and not before.rules.repeats:
        return Judgement(before, after, Reason.OPENING, played)
    must_fit = before.on_last_turn or len(before.candidates) == 1
    is_beyond_fault = guess in before.candidates if must_fit else is_book_move(before, guess)
    if is_beyond_fault:
        return Judgement(before, after, Reason.SOUND, played)

    rivals = [before.candidates[0]] if must_fit else [_most_telling(before), safest_guess(before)]
    weighed = [prospects(before, rival, weighs_chance) for rival in rivals if rival]
    better = max(weighed, key=lambda rival: (rival.finds, -rival.leaves))
    if guess in before.guesses:
        reason = Reason.REPEATED
    elif must_fit:
        reason = Reason.HAD_TO_FIT
    elif played.leaves == len(before.candidates):
        reason = Reason.TOLD_NOTHING
    elif (better.finds - played.finds) / len(before.candidates) >= NOTABLE_CHANCE:
        reason = Reason.LOST_CHANCE
    elif _narrows_much_more(better, played):
        reason = Reason.TOLD_LESS
    elif guess not in rivals and (fitting := _passed_up(before, played, weighs_chance)):
        reason, better = Reason.PASSED_UP, fitting  # But never the coach's own advice.
    else:
        return Judgement(before, after, Reason.SOUND, played)
    return Judgement(before, after, reason, played, better)


def prospects(board: Board, guess: Code, weighs_chance: bool = True) -> Prospects:
    """A part of n codes is what is left for n of the secrets, so it counts n times."""
    parts = board.candidates.split(guess).values()
    leaves = sum(len(part) ** 2 for part in parts) / len(board.candidates)
    return Prospects(guess, leaves, (found_in_time(board, guess) or 0) if weighs_chance else 0)


def _passed_up(board: Board, played: Prospects, weighs_chance: bool) -> Prospects | None:
    """One of a few codes that might have won, and is no worse than a guess that could not."""
    if played.guess in board.candidates or len(board.candidates) > FEW_CODES:
        return None
    fitting = [prospects(board, code, weighs_chance) for code in board.candidates]
    as_good = [one for one in fitting if one.leaves <= played.leaves and one.finds >= played.finds]
    return min(as_good, key=lambda one: one.leaves, default=None)


def _narrows_much_more(better: Prospects, played: Prospects) -> bool:
    much_more = played.leaves >= max(WEAK_RATIO * better.leaves, better.leaves + 1)
    return much_more and better.finds >= played.finds


def _most_telling(board: Board) -> Code:
    if len(board.rules.codes) <= _ALL_WEIGHED or len(board.candidates) <= 2:
        return best_guess(board)
    return most_telling(board, [*_spread(board.candidates), *_spread(board.rules.codes)])


def _spread(codes: Sequence[Code]) -> Sequence[Code]:
    return codes[:: 1 + len(codes) // _SAMPLE]
