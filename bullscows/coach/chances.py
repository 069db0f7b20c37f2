"""The chance of finding the code in the turns left: exact among few codes, else estimated."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain

from bullscows.board import Board, guesses_by_parts
from bullscows.rules import Code, Rules, Score, score

FEW_CODES = 12
_QUICK_TO_SPLIT = 300


def turns_left(board: Board) -> int:
    """How many guesses may still be made, the next one included."""
    return 1 if board.on_last_turn else board.rules.turns - len(board.clues)


def is_exact(board: Board) -> bool:
    """Whether `chance` is exact on this board. With two turns left it only has to count parts."""
    return len(board.candidates) <= FEW_CODES or turns_left(board) <= 2


def chance(board: Board, guess: Code, narrowing: float) -> float:
    """The chance of finding the code in time, with this guess and the best play after it.

    An estimate supposes that each later guess cuts the codes by the factor `narrowing`.
    """
    candidates, turns = board.candidates, turns_left(board)
    if turns == 1:
        return (guess in candidates) / len(candidates)
    if len(candidates) <= FEW_CODES:
        return _found_with(board.rules, tuple(candidates), guess, turns) / len(candidates)
    sizes = candidates.part_sizes(guess)
    if turns == 2:
        return len(sizes) / len(candidates)
    # A part much smaller than `room` is found whole, and of a much larger one that many are.
    room = narrowing ** (turns - 2)
    return float(sum((size**-3 + room**-3) ** (-1 / 3) for size in sizes)) / len(candidates)


def safest_guess(board: Board) -> Code | None:
    """A guess with the best chance there is, where that is quick to find."""
    codes, turns = board.candidates, turns_left(board)
    if len(codes) <= FEW_CODES:
        return _best_play(board.rules, tuple(codes), turns)[1]
    return _most_parts(board.rules, codes) if turns == 2 and len(codes) <= _QUICK_TO_SPLIT else None


def _most_parts(rules: Rules, codes: Iterable[Code]) -> Code:
    """The best guess with two turns left, since the last can find just one code of each part."""
    by_parts = guesses_by_parts(rules, codes)
    return by_parts[max(by_parts)][0]


@lru_cache(maxsize=4096)
def _best_play(rules: Rules, codes: tuple[Code, ...], turns: int) -> tuple[int, Code]:
    """The most of these codes that can be found in this many turns, and a guess to start with."""
    if turns <= 1 or len(codes) <= turns:
        return min(turns, len(codes)), codes[0]
    best = 0, codes[0]
    for guess in _worth_trying(rules, codes, turns):
        if (found := _found_with(rules, codes, guess, turns)) > best[0]:
            best = found, guess
        if found == len(codes):
            break
    return best


def _worth_trying(rules: Rules, codes: tuple[Code, ...], turns: int) -> Iterator[Code]:
    """The codes themselves, then the other guesses that split them, the finest first."""
    yield from codes
    if turns == 2:
        yield _most_parts(rules, codes)
    else:
        by_parts = guesses_by_parts(rules, codes)
        yield from chain.from_iterable(by_parts[parts] for parts in by_parts if parts > 1)


def _found_with(rules: Rules, codes: tuple[Code, ...], guess: Code, turns: int) -> int:
    parts: dict[Score, list[Code]] = defaultdict(list)
    for code in codes:
        if code != guess:
            parts[score(code, guess)].append(code)
    later = sum(_best_play(rules, tuple(part), turns - 1)[0] for part in parts.values())
    return (guess in codes) + later
