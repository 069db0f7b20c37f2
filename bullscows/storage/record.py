"""A game as stored JSON: what happened, and nothing that can be worked out from it.

Reading scores the recorded guesses again and never asks a player, so a better AI cannot alter an
old game. Every format that was ever released must stay readable; doc/formats.md describes it.
"""

import json
from functools import lru_cache
from typing import Any, TypeVar

from bullscows.board.board import Board, Clue
from bullscows.game.game import Due, Game, Mode, Side
from bullscows.players.guessfile import GuessFile, SkippedLine
from bullscows.players.player import KINDS, Computer, FilePlayer, Player
from bullscows.rules import PRESETS, Code, Rules, score

FORMAT = 1

T = TypeVar("T")


class UnreadableGameError(ValueError):
    """A record is damaged, or comes from a newer release."""


def write_record(game: Game) -> str:
    """The game as JSON."""
    record = {
        "format": FORMAT,
        "rules": game.rules.name,
        "mode": game.mode,
        "sides": [_write_side(side, game.mode) for side in game.sides],
        "equal_turns": game.equal_turns,
        "asking": game.asking,
        "hints": game.hints,
        "seed": game.seed,
    }
    return json.dumps(record, separators=(",", ":"))


def _write_side(side: Side, mode: Mode) -> dict[str, object]:
    record: dict[str, object] = {
        "kind": side.player.kind,
        "name": side.name,
        "secret": side.secret,
        "guesses": side.board.guesses,
    }
    if mode is Mode.HAND_SCORED:
        record["scores"] = [clue.score for clue in side.board.clues]
    if isinstance(side.player, Computer):
        record["seed"] = side.player.seed
    if isinstance(side.player, FilePlayer):
        file = side.player.file
        record["file"] = {
            "codes": file.codes,
            "skipped": file.skipped,
            "more_skipped": file.more_skipped,
        }
    return record


# A page and the move made on it read the same record, and games are frozen.
@lru_cache(maxsize=256)
def read_record(text: str) -> Game:
    """The game that some JSON describes, or UnreadableGameError."""
    try:
        record = json.loads(text)
        if _typed(record["format"], int) <= FORMAT:
            return _read_game(record)
    except (ValueError, LookupError, TypeError, RecursionError) as error:
        raise UnreadableGameError("This game's record is damaged.") from error
    raise UnreadableGameError("This game was saved by a newer version of Bulls & Cows.")


def _read_game(record: Any) -> Game:
    rules, mode = PRESETS[record["rules"]], Mode(record["mode"])
    first, second = record["sides"]
    game = Game(
        mode,
        (_read_side(1, first, second, rules, mode), _read_side(2, second, first, rules, mode)),
        equal_turns=_typed(record["equal_turns"], bool),
        asking=_code_or_none(record["asking"], rules),
        hints=tuple(_typed(turn, int) for turn in record["hints"]),
        seed=_typed(record["seed"], int),
    )
    if (game.due is Due.SCORE) != (game.asking is not None):
        raise ValueError("a score is due exactly when a guess waits for one")
    return game


def _read_side(number: int, record: Any, rival: Any, rules: Rules, mode: Mode) -> Side:
    guesses = [_code(guess, rules) for guess in record["guesses"]]
    if len(guesses) > rules.turns:
        raise ValueError("too many guesses")
    if mode is Mode.HAND_SCORED:
        scores = record["scores"]
    else:
        scores = [score(_code(rival["secret"], rules), guess) for guess in guesses]
    board = Board.of(rules, map(Clue._make, zip(guesses, scores, strict=True)))
    name, secret = _typed(record["name"], str), _code_or_none(record["secret"], rules)
    return Side(number, name, _read_player(record, rules), secret, board)


def _read_player(record: Any, rules: Rules) -> Player:
    kind = KINDS[record["kind"]]
    if not issubclass(kind, Computer):
        return kind()
    seed = _typed(record["seed"], int)
    if issubclass(kind, FilePlayer):
        return kind(seed, file=_read_file(record["file"], rules))
    return kind(seed)


def _read_file(record: Any, rules: Rules) -> GuessFile:
    secret, *guesses = [_code(code, rules) for code in record["codes"]]
    skipped = tuple(SkippedLine(*line) for line in record["skipped"])
    return GuessFile((secret, *guesses), skipped, _typed(record["more_skipped"], int))


def _code_or_none(value: Any, rules: Rules) -> Code | None:
    return None if value is None else _code(value, rules)


def _code(value: Any, rules: Rules) -> Code:
    if value not in rules:
        raise ValueError("not a code")
    return _typed(value, str)


def _typed(value: object, kind: type[T]) -> T:
    if not isinstance(value, kind):
        raise TypeError(f"not a {kind.__name__}")
    return value
