"""All that a review says, in words that a twelve-year-old can follow."""

from bullscows.coach.judgement import Judgement, Reason
from bullscows.coach.review import SideReview
from bullscows.game import Ending, Game, Side
from bullscows.rules import CLASSIC, score, turn_word
from bullscows.text import counted

LUCKY_RATIO = 3  # A lucky guess leaves this many times fewer codes than it does on average.
LUCKY_WIN = 4  # A lucky win is one among at least this many codes.
_ORDINARY = Reason.SOUND, Reason.TOLD_LESS  # Any other reason has its own advice, or needs none.


def result_of(game: Game, side: Side) -> str:
    """How the game went for one side."""
    assert game.outcome is not None
    board, winner = side.board, game.outcome.winner
    left = counted(len(board.candidates), "code")
    if game.outcome.ending is Ending.BOTH_BROKEN:
        return f"{side.label} found it in {len(board.clues)}, for a draw."
    if game.stopped:
        return f"The log stops early. {side.label} had {left} left."
    if game.given_up and not board.solved:
        had = "gave up, with" if side is game.mover else "had"
        return f"{side.label} {had} {left} left."
    if board.solved:
        return f"{side.label} found it in {len(board.clues)}."
    if winner and len(board.clues) < game.rules.turns:
        was = "were" if winner.is_you else "was"
        return f"{winner.label} {was} quicker. {side.label} had {left} left."
    return f"{side.label} ran out of {turn_word(game.rules)}s, with {left} left."


def turning_point_of(reviewed: SideReview) -> str:
    """The guess that cost a side the most, and what to play instead."""
    if not (worst := reviewed.costliest):
        if len(reviewed.judgements) < 2:
            return ""
        return f"The coach found no weak guess. {_better_habit(reviewed.judgements[1])}".strip()
    when = f"{turn_word(worst.before.rules)} {worst.turn}"
    opening = (
        f"{when.capitalize()} cost the most." if reviewed.can_be_ranked else f"Look at {when}."
    )
    return f"{opening} {_better_habit(worst) or _advice(worst, reviewed.side.is_you)[0]}"


def comments_in(reviewed: SideReview, judgement: Judgement) -> list[str]:
    """What an opened row says, advice first. It is empty where there is nothing to learn."""
    comments = []
    if judgement.better:
        _, why = _advice(judgement, reviewed.side.is_you)
        comments.append(f"Better: {judgement.better.guess}. {why}")
    is_said_at_the_top = reviewed.costliest is None or reviewed.costliest is judgement
    if not is_said_at_the_top and (habit := _better_habit(judgement)):
        comments.append(habit)
    if judgement.ignores and judgement.reason is not Reason.REPEATED:
        comments.append(_ruled_out(judgement, judgement.ignores))
    return [*comments, *_luck(judgement)]


def _better_habit(judgement: Judgement) -> str:
    """A rule for the second guess in the classic game, which will serve tomorrow too."""
    board = judgement.before
    if board.turn != 2 or board.rules != CLASSIC or judgement.reason not in _ORDINARY:
        return ""
    first = board.clues[0]
    has_peg, keeps_a_digit = any(first.score), bool(set(first.guess) & set(judgement.clue.guess))
    if has_peg and not keeps_a_digit:
        return "When the first guess gets a peg, keep one or two of its digits in the second."
    if keeps_a_digit and not has_peg:
        return "When the first guess gets no peg, play four new digits in the second."
    return ""


def _advice(judgement: Judgement, is_you: bool) -> tuple[str, str]:
    """What was wrong with a guess: for the top of the page, and for its own row."""
    assert judgement.better is not None
    played, better, fitted = judgement.played, judgement.better, len(judgement.before.candidates)
    yours = "yours" if is_you else "this one"
    match judgement.reason:
        case Reason.REPEATED:
            again = (
                f"You already tried {played.guess}." if is_you else f"{played.guess} was a repeat."
            )
            return again, again
        case Reason.HAD_TO_FIT if fitted == 1:
            return (
                f"Only {better.guess} still fitted, so that was the one to play.",
                "It was the only code left.",
            )
        case Reason.HAD_TO_FIT:
            return (
                f"It was the last chance, and {played.guess} could not be the secret.",
                "On a last chance, play a code that fits every clue.",
            )
        case Reason.PASSED_UP:
            return (
                f"{played.guess} could not be the secret. {better.guess} could, and told as much.",
                f"It was one of the {fitted} codes left, so it might have won. It told as much.",
            )
        case Reason.TOLD_NOTHING:
            return (
                f"{played.guess} told nothing new.",
                f"{yours.capitalize()} told nothing new: it could only get this score.",
            )
        case Reason.LOST_CHANCE if better.finds == fitted:
            return (
                f"Playing {better.guess} instead was a safe way to finish in time.",
                f"After it, the code can always be found in time. After {yours}, the chance was "
                f"{played.finds} in {fitted}.",
            )
        case Reason.LOST_CHANCE:
            return (
                f"{better.guess} had a better chance than {played.guess} to finish in time.",
                f"Its chance to finish in time is {better.finds} in {fitted:,}. "
                f"After {yours}, it was {played.finds} in {fitted:,}.",
            )
    fewer, more = counted(_rounded(better.leaves), "code"), f"{_rounded(played.leaves):,}"
    return (
        f"On average, {better.guess} narrows it down more than {played.guess}.",
        f"On average it leaves about {fewer}, and {yours} about {more}.",
    )


def _ruled_out(judgement: Judgement, turn: int) -> str:
    guess, earlier = judgement.clue.guess, judgement.before.clues[turn - 1]
    anyway = " It was still a good question." if judgement.reason is Reason.SOUND else ""
    return (
        f"{guess} could not be the secret. If it were, {turn_word(judgement.before.rules)} {turn} "
        f"would have scored {score(guess, earlier.guess)}, not {earlier.score}.{anyway}"
    )


def _luck(judgement: Judgement) -> list[str]:
    fitted, left = len(judgement.before.candidates), len(judgement.after.candidates)
    if judgement.reason is Reason.FOUND:
        return (
            [f"Lucky: it was one of {fitted:,} codes that fitted."] if fitted >= LUCKY_WIN else []
        )
    average = judgement.played.leaves
    if left * LUCKY_RATIO > average or judgement.before.on_last_turn:
        return []
    if judgement.reason is Reason.TOLD_LESS:  # Its average has just been given.
        return [f"It was lucky to leave only {left:,}."]
    return [f"Lucky: on average this guess leaves about {_rounded(average):,} codes."]


def _rounded(average: float) -> int:
    """Halves go up, as they do at school."""
    return int(average + 0.5)
