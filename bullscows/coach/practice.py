"""Trying a finished game again from one of its turns."""

import secrets
from dataclasses import replace

from bullscows.board import Board
from bullscows.coach.review import SideReview
from bullscows.game import Game, IllegalMoveError, Match, Mode, Origin, Side
from bullscows.players import Codemaker, Human
from bullscows.rules import with_usual_turns


def practising_sides(game: Game) -> list[Side]:
    """Whose turns can be tried again: the person's, or anyone's if the person did not guess."""
    return [side for side in game.guessers if side.is_you] or list(game.guessers)


def was_cut_short(game: Game, side: Side) -> bool:
    """Whether the rival found their code while this side had turns to spare."""
    is_beaten = game.mode is Mode.DUEL and not game.given_up and not side.board.solved
    return is_beaten and side.board.turn <= game.rules.turns


def can_keep_going(game: Game, side: Side) -> bool:
    """Whether to offer practice from the turn after the last."""
    return was_cut_short(game, side) and _is_worth_trying(side.board)


def turns_to_practise(game: Game, reviewed: SideReview) -> list[int]:
    """The turns that a review offers to try again."""
    if reviewed.side not in practising_sides(game):
        return []
    return [judged.turn for judged in reviewed.judgements if _is_worth_trying(judged.before)]


def _is_worth_trying(board: Board) -> bool:
    """With one code left there is nothing to find out, and the review has shown it."""
    return len(board.candidates) > 1 and board.turn <= with_usual_turns(board.rules).turns


def practice(game: Game, turn: int, side_number: int | None = None) -> Match:
    """A solo game with a side's clues from before this turn, and any secret that fits them."""
    side = next((s for s in practising_sides(game) if side_number in (None, s.number)), None)
    if side is None or not 1 <= turn <= len(side.board.clues) + can_keep_going(game, side):
        raise IllegalMoveError("That is not one of your turns in this game.")
    rules = with_usual_turns(game.rules)
    if turn > rules.turns:
        raise IllegalMoveError(f"A new game has only {rules.turns} turns.")
    board = Board.of(rules, side.board.clues[: turn - 1])
    solo = Game.solo(Human(), Codemaker(), rules).dealt(secrets.choice(board.candidates))
    return Match(solo.with_side(replace(solo.guesser, board=board)), Origin.PRACTICE)
