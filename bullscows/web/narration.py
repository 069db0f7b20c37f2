"""What the pages call a game, its sides and its events."""

from bullscows.game import Due, Game, Mode, Side
from bullscows.text import counted


def label(game: Game, side: Side) -> str:
    """A side's name on screen."""
    return side.name


def title(game: Game) -> str:
    """The game in a few words."""
    return " vs ".join(label(game, side) for side in game.sides)


def progress(game: Game) -> str:
    """The turn being played, or the last one that was."""
    turn = len(game.sides[0].board.clues) if game.over else game.mover.board.turn
    word = "Turn" if game.mode is Mode.DUEL else "Trial"
    return f"{word} {min(turn, game.rules.turns)}/{game.rules.turns}"


def ending(game: Game) -> str:
    """How a finished game went for the person: win, loss, draw, or watched if there is none."""
    return "watched" if game.winner else "draw"


def headline(game: Game) -> str:
    """The result of a finished game."""
    return f"{game.winner.name} wins!" if game.winner else "It’s a draw."


def summary(game: Game) -> str:
    """The line below the headline."""
    if game.winner:
        guesses = counted(len(game.winner.board.clues), "guess")
        return f"{label(game, game.winner)} broke the code in {guesses}."
    return f"No code was broken in {game.rules.turns} turns."


TEMPLATE_GLOBALS = {
    "Due": Due,
    "Mode": Mode,
    "counted": counted,
    "ending": ending,
    "headline": headline,
    "label": label,
    "progress": progress,
    "summary": summary,
    "title_of": title,
}
