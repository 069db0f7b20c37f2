"""What the pages call a game, its sides and its events."""

from bullscows.game import Due, Game, Mode, Side
from bullscows.text import counted


def label(game: Game, side: Side) -> str:
    """A side's name on screen."""
    return "You" if side is game.person else side.name


def title(game: Game) -> str:
    """The game in a few words."""
    return " vs ".join(label(game, side) for side in game.sides)


def progress(game: Game) -> str:
    """The turn being played, or the last one that was."""
    turn = len(game.sides[0].board.clues) if game.over else game.mover.board.turn
    word = "Turn" if game.mode is Mode.DUEL else "Trial"
    return f"{word} {min(turn, game.rules.turns)}/{game.rules.turns}"


def news(game: Game) -> str:
    """The latest clues and what comes next, in the order a screen reader should say them."""
    guessed = [side for side in game.guessers if side.board.clues]
    guessed.sort(key=lambda side: side.board.turn)
    lines = [
        f"{label(game, side)} guessed {' '.join(guess)}: {score}."
        for side in guessed
        for guess, score in side.board.clues[-1:]
    ]
    lines += [headline(game), summary(game)] if game.over else [f"{progress(game)}."]
    return " ".join(lines)


def ending(game: Game) -> str:
    """How a finished game went for the person: win, loss, draw, or watched if there is none."""
    if game.winner is None:
        return "draw"
    if game.person is None:
        return "watched"
    return "win" if game.winner is game.person else "loss"


def headline(game: Game) -> str:
    """The result of a finished game."""
    if game.winner is None:
        return "It’s a draw."
    return "You win!" if game.winner is game.person else f"{game.winner.name} wins!"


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
    "news": news,
    "progress": progress,
    "summary": summary,
    "title_of": title,
}
