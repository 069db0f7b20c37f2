"""How many of the codes that fit can be found in the turns left. It is exact, or not given."""

from collections.abc import Iterator
from functools import lru_cache

from bullscows.board import Board, CodeSet, distinct_guesses, guesses_by_parts
from bullscows.rules import Code, Rules

FEW_CODES = 12
_QUICK_TO_SPLIT = 300


def turns_left(board: Board) -> int:
    """How many guesses may still be made, the next one included."""
    return 1 if board.on_last_turn else board.rules.turns - len(board.clues)


def found_in_time(board: Board, guess: Code) -> int | None:
    """How many codes this guess and the best play after it find. None if that takes too long."""
    if len(board.candidates) > FEW_CODES and turns_left(board) > 2:
        return None
    return _found_with(board.rules, board.candidates, guess, turns_left(board))


def safest_guess(board: Board) -> Code | None:
    """A guess that finds the most codes in time, where that is quick to work out."""
    codes, turns = board.candidates, turns_left(board)
    if len(codes) <= FEW_CODES or (turns <= 2 and len(codes) <= _QUICK_TO_SPLIT):
        return _best_play(board.rules, codes, turns)[1]
    return None


def _found_with(rules: Rules, codes: CodeSet, guess: Code, turns: int) -> int:
    missed = [part for got, part in codes.split(guess).items() if got.bulls < rules.length]
    return (guess in codes) + sum(_most_found(rules, part, turns - 1) for part in missed)


def _most_found(rules: Rules, codes: CodeSet, turns: int) -> int:
    """One code can be tried on each turn, and with a single turn there is nothing better to do."""
    if turns <= 1 or len(codes) <= turns:
        return min(turns, len(codes))
    return _best_play(rules, codes, turns)[0]


@lru_cache(maxsize=1024)
def _best_play(rules: Rules, codes: CodeSet, turns: int) -> tuple[int, Code]:
    """The most of these codes that can be found in this many turns, and a guess to start with."""
    best = 0, codes[0]
    for guess in _worth_trying(rules, codes, turns):
        if (found := _found_with(rules, codes, guess, turns)) > best[0]:
            best = found, guess
        if found == len(codes):
            break
    return best


def _worth_trying(rules: Rules, codes: CodeSet, turns: int) -> Iterator[Code]:
    """A code that fits comes first, since it might win at once."""
    yield from codes if turns > 2 else codes[:1]
    if turns == 1:
        return
    by_parts = guesses_by_parts(rules, codes)
    if turns == 2:  # The last guess finds one code of each part, so the most parts are best.
        finest = by_parts[max(by_parts)]
        yield next((code for code in codes if code in finest), finest[0])
    else:
        # Digits that are in none of the codes can stand in for each other.
        distinct = set(distinct_guesses(rules, list(codes)))
        for parts in by_parts:
            yield from (guess for guess in by_parts[parts] if parts > 1 and guess in distinct)
