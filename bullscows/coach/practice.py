"""Trying a finished game again from one of its turns."""

import secrets
from dataclasses import replace

from bullscows.game import Game, IllegalMoveError, Origin
from bullscows.players import Codemaker, Human


def practice(game: Game, turn: int) -> Game:
    """A solo game with the person's clues from before this turn, and a fresh secret to fit them."""
    you = next((side for side in game.guessers if side.is_you), None)
    if you is None or not 1 <= turn < you.board.turn:
        raise IllegalMoveError("That is not one of your turns in this game.")
    board = game.rewound(turn).sides[you.number - 1].board
    fresh = [code for code in board.candidates if code != game.opponent(you).secret]
    solo = Game.solo(Human(), Codemaker(), game.rules).dealt(
        secrets.choice(fresh or board.candidates)
    )
    return replace(solo.with_side(replace(solo.sides[0], board=board)), origin=Origin.PRACTICE)
