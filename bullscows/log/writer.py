"""The log: a finished game as text.

Bulls & Cows game result
Computer's code: 4281
---
Turn 1:
Interactive Player guessed 4281, scoring 4 bulls and 0 cows
---
Interactive Player wins! :)
"""

from itertools import zip_longest

from bullscows.game import Due, Game, Mode
from bullscows.rules import CLASSIC, preset_name, with_usual_turns
from bullscows.text import whose, wins

DIVIDER = "---"
EQUAL_TURNS = "equal turns"
UNKNOWN = "unknown"


def write_log(game: Game) -> str:
    """The log of a finished game."""
    game.expect(Due.NOTHING)
    lines = ["Bulls & Cows game result"]
    if options := _options(game):
        lines.append(f"Rules: {', '.join(options)}")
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


def _options(game: Game) -> list[str]:
    """What sets a game apart from a plain classic one."""
    rules = game.rules
    usual = with_usual_turns(rules)
    options = {
        preset_name(usual): usual != CLASSIC,
        f"{rules.turns} turns": usual.turns != rules.turns,
        EQUAL_TURNS: game.equal_turns,
    }
    return [option for option, applies in options.items() if applies]


def _closing_line(game: Game) -> str:
    """How a log states the result."""
    if game.stopped:
        return "The log stops here."
    if game.given_up:
        return f"{game.mover.name} gave up."
    if game.winner:
        return f"{wins(game.winner.name)}! :)"
    return "The game is a draw." if game.mode is Mode.DUEL else "The code was not broken."
