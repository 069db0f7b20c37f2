"""Puts the judgement of one guess into plain words."""

from typing import NamedTuple

from bullscows.coach.moves import NOTABLE_LUCK, Move, Verdict
from bullscows.rules import score
from bullscows.text import counted

_LONGEST_LIST = 12


class Commentary(NamedTuple):
    """The sentences about one guess. Those that do not apply are empty."""

    codes: str
    listed: str
    ignored: str
    skill: str
    luck: str
    bits: str


def comment_on(move: Move) -> Commentary:
    """All that the review says about one guess."""
    before, left = move.before.candidates, move.after.candidates
    return Commentary(
        codes=f"{counted(len(before), 'code')} before, {len(left):,} after",
        listed=", ".join(left) if len(left) <= _LONGEST_LIST else "",
        ignored=_ignored(move),
        skill=_skill(move),
        luck=_luck(move),
        bits="" if move.had_to_win else _bits(move),
    )


def _ignored(move: Move) -> str:
    if not move.ignores:
        return ""
    clue, guess = move.before.clues[move.ignores - 1], move.clue.guess
    praise = ", but it split the codes well" if move.verdict is Verdict.PROBE else ""
    return (
        f"It could not be the secret{praise}. "
        f"On turn {move.ignores}, {clue.guess} scored {clue.score}. "
        f"If the code were {guess} it would have scored {score(guess, clue.guess)}."
    )


def _skill(move: Move) -> str:
    fitted = len(move.before.candidates)
    if move.had_to_win:
        occasion = "Only one code was left" if fitted == 1 else "This was the last turn"
        if move.ignores:
            return f"{occasion}, so the guess had to be one that could win: {move.best}."
        return f"{occasion}, and this guess {'was it' if fitted == 1 else 'could win'}."
    if move.forced_opening:
        return "All first guesses are equally good."
    if move.from_book:
        return "This is the Expert’s move: no guess finds the code sooner on average."
    if move.skill == 1 and move.ignores and move.best in move.before.candidates:
        return f"{move.best} would have narrowed it down as well, and might have won."
    if move.skill == 1:
        return "No guess would have narrowed it down better."
    best, this = _typical(move, move.best_expected), _typical(move, move.expected)
    if best == this:
        return f"{move.best} would have narrowed it down only a little better."
    return (
        f"The best guess, {move.best}, typically leaves about {best} codes; this one about {this}."
    )


def _luck(move: Move) -> str:
    fitted = len(move.before.candidates)
    if move.expected == 0:
        return "No luck was involved: the score was certain."
    if move.after.solved or (move.had_to_win and not move.ignores):
        outcome = "and it was" if move.after.solved else "but it was not"
        return f"It had a 1 in {fitted:,} chance of being the secret, {outcome}."
    if move.had_to_win:
        return "No luck could help it."
    word = "Lucky" if move.luck > 0 else "Unlucky"
    if abs(move.luck) < NOTABLE_LUCK:
        word = "Ordinary luck"
    left = counted(len(move.after.candidates), "code")
    return f"{word}: it left {left}, where {_typical(move, move.expected)} is typical."


def _bits(move: Move) -> str:
    return (
        f"Bits: {move.expected:.2f} expected, {move.told:.2f} told; "
        f"the most telling guess, {move.best}, expected {move.best_expected:.2f}."
    )


def _typical(move: Move, bits: float) -> str:
    """The geometric mean of the codes left by a guess that is expected to tell this much."""
    codes = len(move.before.candidates) / 2**bits
    return f"{round(codes, 1):g}" if codes < 20 else f"{codes:,.0f}"
