"""The review of a finished game: every guess of each side, and where the game turned."""

from typing import NamedTuple

from bullscows.coach.moves import FAIR_SKILL, NOTABLE_LUCK, Move, review_board
from bullscows.game import Due, Game, Side


class Review(NamedTuple):
    """One sentence on the game, and the moves of each side that guessed."""

    turning_point: str
    sides: list[tuple[Side, list[Move]]]


def review(game: Game) -> Review:
    """Review a finished game."""
    game.expect(Due.NOTHING)
    sides = [(side, review_board(side.board)) for side in game.guessers]
    story = _slip(game, sides) or _stroke_of_luck(game, sides)
    return Review(story or "No single guess or stroke of luck decided this game.", sides)


def _slip(game: Game, sides: list[tuple[Side, list[Move]]]) -> str | None:
    """The worst guess of a side that did not find the code: the person's, if the person guessed."""
    theirs = [(side, moves) for side, moves in sides if side is game.person] or sides
    slips = [
        (side, move)
        for side, moves in theirs
        for move in moves
        if not side.board.solved and move.skill < FAIR_SKILL
    ]
    if not slips:
        return None
    # A win that was there for the taking outweighs any amount of lost information.
    side, move = max(
        slips,
        key=lambda slip: (
            len(slip[1].before.candidates) == 1,
            slip[1].best_expected - slip[1].expected,
        ),
    )
    if len(move.before.candidates) == 1:
        return f"{_when(game, side, move)} although only {move.best} still fitted."
    if move.ignores:
        return f"{_when(game, side, move)}, which the clue from turn {move.ignores} had ruled out."
    return f"{_when(game, side, move)} where {move.best} was likely to tell much more."


def _stroke_of_luck(game: Game, sides: list[tuple[Side, list[Move]]]) -> str | None:
    """The best luck of a side that found the code, or the worst of one that did not."""
    swings = [
        (move.luck if side.board.solved else -move.luck, side, move)
        for side, moves in sides
        for move in moves
    ]
    swing, side, move = max(swings, key=lambda swing: swing[0])
    if swing < NOTABLE_LUCK:
        return None
    before, left = len(move.before.candidates), len(move.after.candidates)
    if side.board.solved:
        return f"{_when(game, side, move)} and a lucky score cut {before:,} codes to {left:,}."
    return f"{_when(game, side, move)} and an unlucky score left {left:,} of {before:,} codes."


def _when(game: Game, side: Side, move: Move) -> str:
    who = "you" if side is game.person else side.name
    return f"The game turned on turn {move.turn}, when {who} played {move.clue.guess}"
