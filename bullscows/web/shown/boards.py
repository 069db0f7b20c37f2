"""What a game's page shows of each board, so that its templates only draw."""

from itertools import pairwise
from typing import NamedTuple

from bullscows.board import Board, Clue
from bullscows.game import Due, Game, Mode, Side
from bullscows.players import Computer, FilePlayer, Hard
from bullscows.rules import Code, Rules, Score
from bullscows.text import whose

MOST_LISTED = 60


class Row(NamedTuple):
    """A scored guess, as the boards before and after it."""

    before: Board
    after: Board
    at_random: bool  # Guessed by a file whose own guesses had run out.
    left: str  # The candidates after it, in words, where they are shown.

    @property
    def clue(self) -> Clue:
        """The guess with its score."""
        return self.after.clues[-1]

    @property
    def solved(self) -> bool:
        """Whether it found the code."""
        return self.after.solved


class ShownBoard(NamedTuple):
    """One side's guesses, under the secret that they are after."""

    side: Side
    is_mine: bool
    narrow: bool  # The person's opponent.
    file_name: str
    whose: str  # Whose secret it is after, in words.
    secret: Code | None  # None while the person may not see it.
    eliminates: bool  # Whether its player strikes out the codes that no longer fit.
    rows: list[Row]
    is_due: bool  # Whether its next row waits for the person's guess or score.
    spare_turns: range


class Layout(NamedTuple):
    """The boards, the person's first. The name is "alone", "equal" or "versus"."""

    name: str
    boards: list[ShownBoard]


def board_layout(game: Game, due: Due) -> Layout:
    """The boards of a game, on a page that takes this kind of move."""
    name = "alone" if game.mode is not Mode.DUEL else "versus" if game.person else "equal"
    sides = sorted(game.guessers, key=lambda side: side is not game.person)
    return Layout(name, [_shown(game, side, due) for side in sides])


def plays_itself(game: Game) -> bool:
    """Whether the computer plays it to the end, with no guess or score from a person."""
    unattended = all(isinstance(side.player, Computer) for side in game.guessers)
    return unattended and game.mode is not Mode.HAND_SCORED


def pegs_of(score: Score, rules: Rules) -> list[str]:
    """A peg for each place, bulls first."""
    return ["bull"] * score.bulls + ["cow"] * score.cows + ["miss"] * (rules.length - sum(score))


def sieve_of(before: Board, after: Board) -> dict[Code, bool]:
    """The codes around one clue, where they are few enough to list, and whether each still fits."""
    for board in before, after:
        if len(board.candidates) <= MOST_LISTED:
            return {code: code in after.candidates for code in board.candidates}
    return {}


def _shown(game: Game, side: Side, due: Due) -> ShownBoard:
    player, maker = side.player, game.opponent(side)
    file = player.file if isinstance(player, FilePlayer) else None
    counts = (game.mode is Mode.DUEL and isinstance(player, Hard)) or plays_itself(game)
    is_due = due in (Due.GUESS, Due.SCORE) and side is game.mover
    return ShownBoard(
        side,
        is_mine=side is game.person,
        narrow=game.mode is Mode.DUEL and maker is game.person,
        file_name=file.name if file else "",
        whose=_whose(game, maker),
        secret=maker.secret if game.over or maker is game.person else None,
        eliminates=isinstance(player, Hard),
        rows=[
            Row(
                before,
                after,
                at_random=file is not None and before.turn >= len(file.codes),
                left=_left(after) if counts else "",
            )
            for before, after in pairwise(side.board.history())
        ],
        is_due=is_due,
        spare_turns=range(side.board.turn + is_due, game.rules.turns + 1),
    )


def _whose(game: Game, maker: Side) -> str:
    if maker.is_you:
        return "your secret"
    if game.mode is not Mode.DUEL:
        return "secret"
    if game.person:
        return "their secret"
    return f"{whose(maker.label)} secret".replace("'", "’")


def _left(board: Board) -> str:
    return "found" if board.solved else f"{len(board.candidates):,} left"
