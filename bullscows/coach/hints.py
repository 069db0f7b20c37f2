"""Hints. Each is made from a board and nothing else, so it cannot leak the secret."""

from dataclasses import replace
from typing import NamedTuple

from bullscows.board import Board
from bullscows.coach.facts import fact_about
from bullscows.game import Due, Game, IllegalMoveError
from bullscows.players import Expert
from bullscows.rules import Code, turn_word
from bullscows.text import counted

HINT_GRADES = 3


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
    if grade == HINT_GRADES:
        return _suggestion(board, seed)
    count = len(board.candidates)
    text = f"{counted(count, 'code')} still {'fits' if count == 1 else 'fit'}."
    if grade == 2:
        text = fact_about(board)
    if board.on_last_turn:
        text += f" This is your last {turn_word(board.rules)}: only a code that fits can win."
    return Hint(text)


def _suggestion(board: Board, seed: int) -> Hint:
    guess, total = Expert(seed).guess(board), len(board.candidates)
    if board.on_last_turn:
        which = "the only code" if total == 1 else f"one of the {total:,} codes"
        reason = f"This is your last {turn_word(board.rules)}, and {guess} is {which} that can win."
    elif total == 1:
        reason = "It is the only code that fits."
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
