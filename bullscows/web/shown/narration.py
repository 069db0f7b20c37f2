"""What the pages call a game, its sides and its events."""

from datetime import date, datetime
from typing import NamedTuple

from bullscows.game import Ending, Game, Match, Mode, Origin, Result, challenge, daily
from bullscows.players import Expert
from bullscows.rules import BINARY, CLASSIC, FIVE, REPEATS, THREE, Rules, turn_word
from bullscows.storage import SavedGame
from bullscows.text import counted, wins

_RULES_LABELS = {
    CLASSIC: "Classic",
    BINARY: "The 0/1 game",
    THREE: "Three digits",
    FIVE: "Five digits",
    REPEATS: "Repeats, 1 to 6",
}
_TITLES = {
    Origin.DAILY: "Daily puzzle",
    Origin.PAST: "Past puzzle",
    Origin.PRACTICE: "Practice",
    Origin.CHALLENGE: "A friend’s challenge",
}
_ORIGINS = {
    Origin.IMPORTED: "from a log",
    Origin.KNOWN_SECRET: "secret known",
    Origin.SECOND_ATTEMPT: "not counted",
}
_RESULTS = {Result.WIN: "Won", Result.DRAW: "Drawn", Result.LOSS: "Lost"}
_RACES = {
    Result.WIN: ("You were quicker!", "I was quicker!"),
    Result.DRAW: ("It’s a tie.", "It’s a tie."),
    Result.LOSS: ("The sender was quicker.", "You were quicker."),
}

# By the person's side, and whether the code was broken.
_SOLO_HEADLINES = {
    (1, True): "Moo!!! you found the secret code.",
    (1, False): "Out of guesses!",
    (2, True): "Yeeha! I won!",
    (2, False): "I lost! Your code held.",
}


class Listed(NamedTuple):
    """A game in a list. A damaged one has only its id."""

    id: str
    title: str = ""
    standing: list[str] = []  # noqa: RUF012
    created: datetime | None = None
    is_over: bool = False


def title(match: Match) -> str:
    """The game in a few words."""
    game, origin = match.game, match.origin
    if origin is Origin.SECOND_ATTEMPT:
        puzzle = " at the daily" if match.day else " at a challenge" if match.sender else ""
        return f"A second attempt{puzzle}"
    if origin in _TITLES:
        return _TITLES[origin]
    if game.mode is Mode.DUEL:
        return " vs ".join(side.label for side in game.sides)
    if origin is Origin.KNOWN_SECRET:
        return "Your own challenge"
    if origin is Origin.IMPORTED:
        return "One player"
    if game.mode is Mode.HAND_SCORED:
        return "Think of a number"
    return "You break my code" if game.person is game.guesser else "I break your code"


def listing(saved: SavedGame, sender: str = "") -> Listed:
    """The same words for a game in a list, and how it stands."""
    name = f"A challenge from {sender}" if sender else title(saved.match)
    if day := saved.match.day:
        name += f", {short_date(day)}"
    return Listed(saved.id, name, _standing(saved.match), saved.created, saved.game.over)


def short_date(day: date) -> str:
    """Write "5 Mar"."""
    return f"{day.day} {day:%b}"


def race(match: Match, to_the_sender: bool = False) -> str:
    """Who was quicker in a challenge, said to the friend, or by the friend to the sender."""
    result = challenge.race(match.game, match.sender) if match.sender else None
    return _RACES[result][to_the_sender] if result else ""


def log_name(saved: SavedGame) -> str:
    """A file name for the log that says who played, and when."""
    players = "-vs-".join(side.player.kind for side in saved.game.sides)
    return f"bulls-cows-{saved.created:%Y-%m-%d}-{players}.txt"


def rules_label(rules: Rules) -> str:
    """What a choice or a list calls a preset."""
    return _RULES_LABELS.get(rules, rules.description)


def dropped(game: Game) -> str:
    """What a correction did to the scores that came after it, if there were any."""
    if not game.by_hand or not (count := game.by_hand.dropped):
        return ""
    given_back = "" if game.over else f" I get {counted(count, turn_word(game.rules))} back."
    return f"That dropped {counted(count, 'later score')}.{given_back}"


def progress(turn: int, rules: Rules) -> str:
    """A turn, out of all."""
    return f"{turn_word(rules).title()} {turn}/{rules.turns}"


def news(match: Match) -> str:
    """The latest clues and what comes next, in the order a screen reader should say them."""
    game = match.game
    guessed = [side for side in game.guessers if side.board.clues]
    guessed.sort(key=lambda side: side.board.turn)
    if game.person in guessed:  # What came before the person's guess has been heard already.
        guessed = guessed[guessed.index(game.person) :]
    lines = [
        f"{side.label} guessed {' '.join(guess)}: {score}."
        for side in guessed
        for guess, score in side.board.clues[-1:]
    ]
    lines += (
        [headline(match), summary(match)]
        if game.outcome
        else [f"{progress(game.turn, game.rules)}."]
    )
    if game.on_last_reply:
        lines.append("This is your last reply.")
    if game.by_hand and game.by_hand.asking:
        lines += [dropped(game), "Every score so far is right." if game.maker.secret else ""]
        lines.append(f"What does {' '.join(game.by_hand.asking)} score?")
    return " ".join(filter(None, lines))


def headline(match: Match) -> str:
    """The result of a finished game."""
    game = match.game
    if game.winner and (match.puzzle_day or match.link):
        return praise(match) or f"Solved in {game.turn}!"
    if match.puzzle_day:  # Its figures take the place of the line that tells the secret.
        return f"{_plain_headline(game)} It was {game.maker.secret}."
    return praise(match) or _plain_headline(game)


def _plain_headline(game: Game) -> str:
    if game.stopped:
        return "The log stops early."
    if game.given_up:
        return f"{game.mover.label} gave up."
    if game.mode is not Mode.DUEL and game.person:
        return _SOLO_HEADLINES[game.person.number, bool(game.winner)]
    if game.winner:
        return f"{wins(game.winner.label)}!"
    return "It’s a draw." if game.mode is Mode.DUEL else "The code was not broken."


def praise(match: Match) -> str:
    """For doing as well as the Expert. There is none after hints, which are its own advice."""
    game, winner = match.game, match.game.winner
    if not winner or winner is not game.person or match.hints:
        return ""
    experts = daily.experts_game(match).turn if match.puzzle_day else 0
    if game.turn < experts or isinstance(game.opponent(winner).player, Expert):
        return "You beat the Expert!"
    return "You matched the Expert!" if game.turn == experts else ""


def summary(match: Match) -> str:
    """The line below the headline."""
    game = match.game
    assisted = "The game was assisted." if match.hints else ""
    return " ".join(filter(None, [_how_it_ended(game), race(match), assisted, dropped(game)]))


def _how_it_ended(game: Game) -> str:
    assert game.outcome is not None
    turns, secret = len(game.guesser.board.clues), game.opponent(game.mover).secret
    told = f"The secret was {secret or 'never told'}."
    if game.winner and not game.given_up:
        return f"{game.winner.label} broke the code in {counted(turns, 'guess')}."
    return {
        Ending.BOTH_BROKEN: f"Both codes were broken on turn {turns}.",
        Ending.NEITHER_BROKEN: f"No code was broken in {turns} turns.",
        Ending.STOPPED: f"No code was broken in the {counted(turns, 'turn')} that it has.",
        Ending.HELD: told,
        Ending.GIVEN_UP: told,
    }[game.outcome.ending]


def _standing(match: Match) -> list[str]:
    """A game's state, and what sets it apart, for a list."""
    game = match.game
    notes = [
        _state(game),
        counted(game.turn, "guess") if game.winner and not game.given_up else "",
        _RULES_LABELS.get(game.rules) if game.rules != CLASSIC else "",
        "assisted" if match.hints else "",
        _ORIGINS.get(match.origin),
    ]
    return list(filter(None, notes))


def _state(game: Game) -> str:
    if not game.outcome:
        return progress(game.turn, game.rules)
    if game.stopped:
        return "Stops early"
    if game.person:
        return "Gave up" if game.given_up else _RESULTS[game.outcome.result_for(game.person)]
    if game.winner:
        return f"{game.winner.label} won"
    return "Drawn" if game.mode is Mode.DUEL else "Not broken"
