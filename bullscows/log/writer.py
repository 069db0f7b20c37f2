"""The log: a finished game as text."""

from itertools import zip_longest

from bullscows.game import Due, Ending, Game
from bullscows.rules import CLASSIC, preset_name
from bullscows.text import whose, wins

TITLE = "Bulls & Cows game result"
DIVIDER = "---"
EQUAL_TURNS = "equal turns"
UNKNOWN = "unknown"
DRAW = "The game is a draw."
GAVE_UP = "gave up."
UNBROKEN = "The code was not broken."


def write_log(game: Game) -> str:
    """The log of a finished game."""
    game.expect(Due.NOTHING)
    lines = [TITLE]
    options = {preset_name(game.rules): game.rules != CLASSIC, EQUAL_TURNS: game.equal_turns}
    if any(options.values()):
        lines.append(f"Rules: {', '.join(name for name in options if options[name])}")
    lines += [f"{whose(side.name)} code: {side.secret or UNKNOWN}" for side in game.makers]
    turns = zip_longest(*(side.board.clues for side in game.guessers))
    for turn, clues in enumerate(turns, 1):
        lines += [DIVIDER, f"Turn {turn}:"]
        lines += [
            f"{side.name} guessed {clue.guess}, scoring {clue.score}"
            for side, clue in zip(game.guessers, clues, strict=True)
            if clue
        ]
    return "\n".join([*lines, DIVIDER, _closing_line(game), ""])


def _closing_line(game: Game) -> str:
    """How a log states the result."""
    assert game.outcome is not None
    if game.given_up:
        return f"{game.mover.name} {GAVE_UP}"
    if game.outcome.winner:
        return f"{wins(game.outcome.winner.name)}! :)"
    return UNBROKEN if game.outcome.ending is Ending.HELD else DRAW
