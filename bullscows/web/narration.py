"""What the pages call a game, its sides and its events."""

from bullscows.game import Ending, Game, Mode, Origin, Outcome, Result, Side
from bullscows.log import UNBROKEN
from bullscows.rules import BINARY, CLASSIC, FIVE, REPEATS, THREE, Rules, turn_word
from bullscows.text import counted, wins

_RULES_LABELS = {
    CLASSIC: "Classic",
    BINARY: "The 0/1 game",
    THREE: "Three digits",
    FIVE: "Five digits",
    REPEATS: "Repeats, 1 to 6",
}
_RESULTS = {Result.WIN: "Won", Result.DRAW: "Drawn", Result.LOSS: "Lost"}

# By the person's side, and the ending.
_SOLO_HEADLINES = {
    (1, Ending.BROKEN): "Moo!!! you found the secret code.",
    (1, Ending.HELD): "Out of guesses!",
    (2, Ending.BROKEN): "Yeeha! I won!",
    (2, Ending.HELD): "I lost! Your code held.",
}


def label(game: Game, side: Side) -> str:
    """A side's name on screen."""
    return "You" if side.is_you else side.name


def title(game: Game) -> str:
    """The game in a few words."""
    if game.origin is Origin.DAILY:
        return "Daily puzzle"
    if game.origin is Origin.PRACTICE:
        return "Practice"
    if game.mode is Mode.DUEL or game.origin is Origin.IMPORTED:
        return " vs ".join(label(game, side) for side in game.sides)
    if game.mode is Mode.HAND_SCORED:
        return "Think of a number"
    return "You break my code" if game.sides[0] is game.person else "I break your code"


def rules_label(rules: Rules) -> str:
    """What a choice or a list calls these rules."""
    return _RULES_LABELS.get(rules) or f"{rules.description}; {counted(rules.turns, 'turn')}"


def options(game: Game) -> list[str]:
    """What was chosen for this game that its board does not show."""
    scored_here = game.mode is not Mode.DUEL and game.person in game.makers
    chosen = {
        game.sides[0].name: scored_here,
        "repeats": game.rules == REPEATS,
        "equal turns": game.equal_turns,
    }
    return [option for option in chosen if chosen[option]]


def dropped(game: Game) -> str:
    """What a correction did to the scores that came after it, if there were any."""
    if not game.dropped:
        return ""
    given_back = "" if game.over else f" I get {counted(game.dropped, turn_word(game.rules))} back."
    return f"That dropped {counted(game.dropped, 'later score')}.{given_back}"


def turn_shown(game: Game) -> int:
    """The turn being played, or the last one that was."""
    turn = len(game.sides[0].board.clues) if game.over else game.mover.board.turn
    return min(turn, game.rules.turns)


def progress(game: Game) -> str:
    """That turn, out of all."""
    return f"{turn_word(game.rules).title()} {turn_shown(game)}/{game.rules.turns}"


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
    lines += [headline(game), summary(game)] if game.outcome else [f"{progress(game)}."]
    if game.on_last_reply:
        lines.append("This is your last reply.")
    if game.dropped:
        lines.append(dropped(game))
    if game.asking and game.makers[0].secret:
        lines.append("Every score so far is right.")
    if game.asking:
        lines.append(f"What does {' '.join(game.asking)} score?")
    return " ".join(lines)


def _outcome(game: Game) -> Outcome:
    assert game.outcome is not None
    return game.outcome


def mood(game: Game) -> str:
    """How a finished game went for the person: win, loss, draw, or watched if there is none."""
    if game.person:
        return _outcome(game).result_for(game.person)
    return "watched" if game.winner else Result.DRAW


def headline(game: Game) -> str:
    """The result of a finished game."""
    ending, winner = _outcome(game).ending, game.winner
    if game.mode is not Mode.DUEL and game.person:
        return _SOLO_HEADLINES[game.person.number, ending]
    if winner:
        return f"{wins(label(game, winner))}!"
    return UNBROKEN if ending is Ending.HELD else "It’s a draw."


def summary(game: Game) -> str:
    """The line below the headline."""
    turns, secret = len(game.sides[0].board.clues), game.makers[0].secret
    if game.winner:
        return f"{label(game, game.winner)} broke the code in {counted(turns, 'guess')}."
    return {
        Ending.BOTH_BROKEN: f"Both codes were broken on turn {turns}.",
        Ending.NEITHER_BROKEN: f"No code was broken in {turns} turns.",
        Ending.HELD: f"The secret was {secret or 'never told'}.",
    }[_outcome(game).ending]


def standing(game: Game) -> str:
    """A game's state in a word or two, for a list."""
    if not game.outcome:
        return progress(game)
    if game.winner and not game.person:
        return f"{game.winner.name} won"
    return _RESULTS[game.outcome.result_for(game.person or game.sides[0])]


def tags(game: Game) -> list[str]:
    """What sets a game apart from others in a list."""
    notes = [
        "" if game.rules == CLASSIC else rules_label(game.rules),
        "assisted" if game.hints else "",
        "from a log" if game.origin is Origin.IMPORTED else "",
    ]
    return list(filter(None, notes))
