"""Puts the judgement of one guess into plain words."""

import math
from typing import NamedTuple

from bullscows.board import Board
from bullscows.coach.chances import is_exact
from bullscows.coach.moves import Move
from bullscows.rules import Code, score, turn_word
from bullscows.text import counted, listed, percent

MOST_LISTED = 60
NOTABLE_LUCK = 1.4  # Times as many, or as few, codes left as is typical.
_MOST_NAMED = 3


class Commentary(NamedTuple):
    """All that a review says about one guess. What does not apply is empty."""

    ignored: str
    choice: str
    luck: str
    codes: dict[Code, bool]


def comment_on(move: Move) -> Commentary:
    """The commentary on one guess."""
    few = len(move.before.candidates) <= MOST_LISTED
    codes = still_fitting(move.before, move.after) if few else {}
    return Commentary(_ignored(move), _choice(move), _luck(move), codes)


def still_fitting(before: Board, after: Board) -> dict[Code, bool]:
    """For each code that fitted one board, whether it fits a later one."""
    return {code: code in after.candidates for code in before.candidates}


def fault_of(move: Move) -> str:
    """What was wrong with a guess that had a better one, as the rest of a sentence about it."""
    assert move.better is not None
    fitted = move.before.candidates
    if len(fitted) == 1:
        return f"could not be right, when only {fitted[0]} was left"
    if move.had_to_win:
        return f"could not be right, on the last {turn_word(move.before.rules)}"
    if move.chance_lost and is_exact(move.before) and move.chance_with(move.better) == 1:
        return "threw away a sure way to find the code in time"
    if move.chance_lost:
        return "lowered the chance of finding the code in time"
    told = f"told less than {move.better} would have" if move.mark else "told nothing"
    return f"could not be right, and {told}" if move.ignores else told


def _ignored(move: Move) -> str:
    if not move.ignores:
        return ""
    clue, guess = move.before.clues[move.ignores - 1], move.clue.guess
    return (
        f"It could not be the secret. On {turn_word(move.before.rules)} {move.ignores}, "
        f"{clue.guess} scored {clue.score}. "
        f"If the code were {guess} it would have scored {score(guess, clue.guess)}."
    )


def _choice(move: Move) -> str:
    guess, better = move.clue.guess, move.better
    if move.had_to_win:
        return _last_chance(move)
    if move.forced_opening:
        return "All first guesses are equally good."
    if move.from_book:
        return "This is the Expert’s move: no guess finds the code sooner on average."
    if not better:
        return "" if move.after.solved else "The coach has no fault to find."
    if move.chance_lost:
        best, this = (_odds(move, code) for code in (better, guess))
        return (
            f"With {better}, the chance of finding the code in time was {best}. With this, {this}."
        )
    best_left, left = _typical(move, better), _typical(move, guess)
    if best_left >= left:
        return f"{better} would have told a little more."
    return f"{better} typically leaves {counted(best_left, 'code')}, and this guess {left:,}."


def _odds(move: Move, guess: Code) -> str:
    chance = move.chance_with(guess)
    return percent(chance) if is_exact(move.before) else f"about {min(chance, 0.99):.0%}"


def _last_chance(move: Move) -> str:
    fitted = move.before.candidates
    if len(fitted) == 1:
        return f"Only {fitted[0]} was left" + ("." if move.ignores else ", and this was it.")
    occasion = f"This was the last {turn_word(move.before.rules)}"
    if not move.ignores:
        return f"{occasion}, and this guess could win."
    if len(fitted) <= _MOST_NAMED:
        return f"{occasion}, and only {listed(fitted, 'or')} could win."
    return f"{occasion}, and only the {len(fitted):,} codes that fitted could win."


def _luck(move: Move) -> str:
    fitted, left = len(move.before.candidates), len(move.after.candidates)
    if move.told_by(move.clue.guess) == 0:
        return "No luck was involved: the score was certain."
    if move.after.solved or (move.had_to_win and not move.ignores):
        outcome = "and it was" if move.after.solved else "but it was not"
        return f"It had a 1 in {fitted:,} chance of being the secret, {outcome}."
    if move.had_to_win:
        return "No luck could help it."
    typical, word = _typical(move, move.clue.guess), "Ordinary luck"
    if max(left / typical, typical / left) >= NOTABLE_LUCK:
        word = "Lucky" if left < typical else "Unlucky"
    return f"{word}: it left {counted(left, 'code')}, where {typical:,} is typical."


def _typical(move: Move, guess: Code) -> int:
    """The geometric mean, over every candidate as the secret, of the codes that a guess leaves."""
    return round(len(move.before.candidates) / math.exp2(move.told_by(guess)))
