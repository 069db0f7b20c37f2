"""What pages show of the daily puzzles."""

from collections import Counter
from datetime import date
from typing import NamedTuple

from bullscows.game import Game, Match, Streaks, daily


class Today(NamedTuple):
    """How today's puzzle stands."""

    day: date
    game: Game | None  # None until it is begun.
    unfinished: str | None  # The id of yesterday's, while it can still save the streak.
    streaks: Streaks
    wait: tuple[int, int]  # The hours and minutes until the next.


class Tally(NamedTuple):
    """One bar of a chart: the puzzles that took this many guesses."""

    label: str
    games: int
    width: float  # In percent. Even an empty bar has room for its count.
    is_this_game: bool


class PuzzleResult(NamedTuple):
    """A finished puzzle, beside the Expert's game and the person's other puzzles."""

    mine: str  # Such as "5/7", or "X/7".
    experts: str
    experts_game: Game
    tallies: list[Tally]
    today: Today


def puzzle_result(match: Match, found_on: Counter[int], today: Today) -> PuzzleResult:
    """`found_on` counts the person's puzzles by their guesses, with the lost ones under 0."""
    game, experts = match.game, daily.experts_game(match)
    most, this = max(found_on.values(), default=1), game.turn if game.winner else 0
    tallies = [
        Tally(str(turn or "X"), found_on[turn], 9 + 91 * found_on[turn] / most, turn == this)
        for turn in [*range(1, game.rules.turns + 1), 0]
    ]
    return PuzzleResult(_out_of(game), _out_of(experts), experts, tallies, today)


def _out_of(game: Game) -> str:
    return f"{game.turn if game.winner else 'X'}/{game.rules.turns}"
