"""Hints. Each is made from a board and nothing else, so it cannot leak the secret."""

from dataclasses import replace
from typing import NamedTuple

from bullscows.board import Board
from bullscows.game import Due, Game, IllegalMoveError
from bullscows.players import Expert
from bullscows.rules import Code
from bullscows.text import counted

HINT_GRADES = 3

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")


class Hint(NamedTuple):
    """What the coach says, and the guess that it suggests, if any."""

    text: str
    guess: Code | None = None


def has_hint(game: Game) -> bool:
    """Whether this turn has a further grade of hint to give."""
    return game.due is Due.GUESS and game.hints.count(game.mover.board.turn) < HINT_GRADES


def take_hint(game: Game) -> Game:
    """Note that the person took a hint. It costs no turn."""
    if not has_hint(game):
        raise IllegalMoveError("There is no further hint for this turn.")
    return replace(game, hints=(*game.hints, game.mover.board.turn))


def hints_taken(game: Game) -> list[Hint]:
    """The hints that the person has taken for the guess that is due."""
    taken = game.hints.count(game.mover.board.turn) if game.due is Due.GUESS else 0
    return [hint(game.board_to_play, grade, game.seed) for grade in range(1, taken + 1)]


def hint(board: Board, grade: int, seed: int) -> Hint:
    """Grade 1 counts the candidates, 2 gives a fact about them, and 3 a guess to play."""
    if grade == 1:
        count = len(board.candidates)
        return Hint(f"{counted(count, 'code')} still {'fits' if count == 1 else 'fit'}.")
    return Hint(_fact(board)) if grade == 2 else _suggestion(board, seed)


def _fact(board: Board) -> str:
    if not board.clues:
        return "Nothing is proved yet: before the first clue, every code is as likely as any other."
    support, total = _statements(board), len(board.candidates)
    if proved := [statement for statement, count in support.items() if count == total]:
        # What the latest clue proved is news; the rest may have been a hint already.
        earlier = board.before(board.turn - 1)
        known = _statements(earlier)
        news = [statement for statement in proved if known[statement] < len(earlier.candidates)]
        return f"The clues prove that {(news or proved)[0]}."
    lead = max(support, key=support.__getitem__)
    return (
        f"No digit is certain yet. The strongest lead is that {lead}: "
        f"true of {support[lead]:,} of the {total:,} codes that fit."
    )


def _statements(board: Board) -> dict[str, int]:
    """Simple claims about the secret, most useful first, with the candidates that each fits."""
    rules, candidates, support = board.rules, board.candidates, {}
    for place, ordinal in enumerate(_ORDINALS[: rules.length]):
        for symbol in rules.symbols:
            support[f"the {ordinal} digit is {symbol}"] = len(candidates.placing(symbol, place))
    for copies in range(rules.length if rules.repeats else 1, -1, -1):
        for symbol in rules.symbols:
            if copies and rules.repeats:
                statement = f"{symbol} is in the code exactly {counted(copies, 'time')}"
            else:
                statement = f"{symbol} is {'' if copies else 'not '}in the code"
            support[statement] = len(candidates.holding(symbol, copies))
    return support


def _suggestion(board: Board, seed: int) -> Hint:
    guess, total = Expert(seed).guess(board), len(board.candidates)
    if total == 1:
        reason = "It is the only code that fits."
    elif board.on_last_turn:
        reason = f"This is your last turn, and it is one of the {total:,} codes that could win."
    else:
        chance = (
            "It could be the secret, and" if guess in board.candidates else "It cannot win, but"
        )
        most = max(board.candidates.part_sizes(guess))
        outlook = f"at most {most:,} of the {total:,} codes will be left"
        reason = (
            f"{chance} whatever it scores, {outlook if most > 1 else 'you will know the code'}."
        )
    return Hint(reason, guess)
