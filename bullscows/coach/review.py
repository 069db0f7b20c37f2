"""The review of a finished game: every guess of each side, and where the game turned."""

from typing import NamedTuple, TypeAlias

from bullscows.coach.moves import FAIR_SKILL, Move, review_board
from bullscows.game import Due, Game, Side

# Bits. The commonest score of a classic opening falls just short, and so is never blamed.
_DECISIVE_LUCK = 1

_Sides: TypeAlias = list[tuple[Side, list[Move]]]


class Review(NamedTuple):
    """One sentence on the game, and the moves of each side that guessed."""

    turning_point: str
    sides: _Sides


def review(game: Game) -> Review:
    """Review a finished game."""
    game.expect(Due.NOTHING)
    replied = game.equal_turns and game.sides[0].board.solved
    sides = [
        (side, review_board(side.board, replied and side.number == 2)) for side in game.guessers
    ]
    story = _slip(game, sides) or _stroke_of_luck(game, sides) or _close_race(game)
    return Review(story or "No single guess or stroke of luck decided this game.", sides)


def _slip(game: Game, sides: _Sides) -> str | None:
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
    side, move = max(slips, key=lambda slip: _cost(slip[1]))
    if len(move.before.candidates) == 1:
        return f"{_when(game, side, move)} although only {move.best} still fitted."
    if move.ignores:
        return f"{_when(game, side, move)}, which the clue from turn {move.ignores} had ruled out."
    return f"{_when(game, side, move)} where {move.best} was likely to tell much more."


def _cost(slip: Move) -> tuple[bool, float]:
    """A win that was there for the taking outweighs any amount of lost information."""
    return len(slip.before.candidates) == 1, slip.best_expected - slip.expected


def _stroke_of_luck(game: Game, sides: _Sides) -> str | None:
    """The best luck of a side that found the code, or the worst of one that did not."""
    # The score of a loser's last guess came too late to matter.
    swings = [
        (move.luck if side.board.solved else -move.luck, side, move)
        for side, moves in sides
        for move in (moves if side.board.solved else moves[:-1])
    ]
    swing, side, move = max(swings, key=lambda swing: swing[0])
    if swing < _DECISIVE_LUCK:
        return None
    before, left = len(move.before.candidates), len(move.after.candidates)
    if move.after.solved:
        return f"{_when(game, side, move)} and found the code, a 1 in {before:,} chance."
    if side.board.solved:
        return f"{_when(game, side, move)} and a lucky score cut {before:,} codes to {left:,}."
    return f"{_when(game, side, move)} and an unlucky score left {left:,} of {before:,} codes."


def _close_race(game: Game) -> str | None:
    if not game.winner or len((loser := game.opponent(game.winner)).board.candidates) != 1:
        return None
    return (
        f"It went down to the last guess: {_who(game, game.winner)} got there first, "
        f"just as {_who(game, loser)} had only one code left."
    )


def _when(game: Game, side: Side, move: Move) -> str:
    return f"The game turned on turn {move.turn}, when {_who(game, side)} played {move.clue.guess}"


def _who(game: Game, side: Side) -> str:
    return "you" if side is game.person else side.name
