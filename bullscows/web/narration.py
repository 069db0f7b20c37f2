"""What the pages call a game, its sides and its events."""

from datetime import date
from typing import NamedTuple

from bullscows.game.game import Game, Mode, Result, Side
from bullscows.log.writer import UNBROKEN
from bullscows.rules import BINARY, CLASSIC, Rules
from bullscows.text.words import counted


class _Words(NamedTuple):
    game: str
    turn: str
    tag: str


_WORDS = {CLASSIC: _Words("Solo", "Turn", ""), BINARY: _Words("The 0/1 game", "Trial", "0/1")}
_RESULTS = {Result.WIN: "Won", Result.DRAW: "Drawn", Result.LOSS: "Lost"}

# By the person's side, and whether the code was broken.
_SOLO_HEADLINES = {
    (1, True): "Moo!!! you found the secret code.",
    (1, False): "Out of guesses!",
    (2, True): "Yeeha! I won!",
    (2, False): "I lost! Your code held.",
}


def label(game: Game, side: Side) -> str:
    """A side's name on screen."""
    return "You" if side is game.person else side.name


def title(game: Game, day: date | None = None) -> str:
    """The game in a few words. The day is that of a daily puzzle."""
    if day:
        return "Daily puzzle"
    if game.mode is Mode.DUEL or game.imported:
        return " vs ".join(label(game, side) for side in game.sides)
    if game.mode is Mode.HAND_SCORED:
        return "Think of a number"
    return "You break my code" if game.sides[0] is game.person else "I break your code"


def rules_name(rules: Rules) -> str:
    """The name of the one-sided game under these rules."""
    return _WORDS[rules].game


def progress(game: Game) -> str:
    """The turn being played, or the last one that was."""
    turn = len(game.sides[0].board.clues) if game.over else game.mover.board.turn
    return f"{_WORDS[game.rules].turn} {min(turn, game.rules.turns)}/{game.rules.turns}"


def news(game: Game) -> str:
    """The latest clues and what comes next, in the order a screen reader should say them."""
    guessed = [side for side in game.guessers if side.board.clues]
    guessed.sort(key=lambda side: side.board.turn)
    if game.person in guessed:  # What came before the person's guess has been heard already.
        guessed = guessed[guessed.index(game.person) :]
    lines = [
        f"{label(game, side)} guessed {' '.join(guess)}: {score}."
        for side in guessed
        for guess, score in side.board.clues[-1:]
    ]
    lines += [headline(game), summary(game)] if game.over else [f"{progress(game)}."]
    if game.on_last_reply:
        lines.append("This is your last reply.")
    if game.asking and game.makers[0].secret:
        lines.append("Every score so far is right.")
    if game.asking:
        lines.append(f"What does {' '.join(game.asking)} score?")
    return " ".join(lines)


def ending(game: Game) -> str:
    """How a finished game went for the person: win, loss, draw, or watched if there is none."""
    if game.person:
        return game.result_for(game.person)
    return "watched" if game.winner else Result.DRAW


def headline(game: Game) -> str:
    """The result of a finished game."""
    if game.mode is not Mode.DUEL and game.person:
        return _SOLO_HEADLINES[game.person.number, game.winner is not None]
    if game.winner is None:
        return "It’s a draw." if game.mode is Mode.DUEL else UNBROKEN
    return "You win!" if game.winner is game.person else f"{game.winner.name} wins!"


def summary(game: Game) -> str:
    """The line below the headline."""
    if game.winner:
        guesses = counted(len(game.winner.board.clues), "guess")
        return f"{label(game, game.winner)} broke the code in {guesses}."
    if game.sides[0].board.solved:
        return f"Both codes were broken on turn {len(game.sides[0].board.clues)}."
    if game.mode is Mode.DUEL:
        return f"No code was broken in {game.rules.turns} turns."
    secret = game.makers[0].secret
    return f"The secret was {secret}." if secret else "The secret was never told."


def standing(game: Game) -> str:
    """A game's state in a word or two, for a list."""
    if not game.over:
        return progress(game)
    if game.winner and not game.person:
        return f"{game.winner.name} won"
    return _RESULTS[game.result_for(game.person or game.sides[0])]


def tags(game: Game) -> list[str]:
    """What sets a game apart from others in a list."""
    notes = [
        _WORDS[game.rules].tag,
        "assisted" if game.hints else "",
        "from a log" if game.imported else "",
    ]
    return list(filter(None, notes))
