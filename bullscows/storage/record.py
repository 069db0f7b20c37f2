"""A game as stored JSON: what happened, and nothing that can be worked out from it.

Reading scores the recorded guesses again and never asks a player, so a better AI cannot alter an
old game. doc/formats.md describes the format.
"""

from datetime import date
from typing import Final, Literal

import msgspec

from bullscows.board import Board, Clue
from bullscows.game import Attempt, Due, Game, HandScoring, Match, Mode, Origin, Side
from bullscows.players import (
    PLAYERS,
    Computer,
    FilePlayer,
    GuessFile,
    Guest,
    Player,
    guest_called,
)
from bullscows.rules import Code, Rules, Score, score

RECORD_FORMAT: Final = 5


class UnreadableGameError(ValueError):
    """A stored game is damaged."""


class _Side(msgspec.Struct, omit_defaults=True):
    kind: str
    name: str
    secret: Code | None
    guesses: tuple[Code, ...]
    scores: tuple[Score, ...] = ()  # Only those given by hand.
    seed: int | None = None
    file: GuessFile | None = None


class _Record(msgspec.Struct):
    format: Literal[5]
    mode: Mode
    rules: Rules
    sides: tuple[_Side, _Side]
    equal_turns: bool
    asking: Code | None
    hints: tuple[int, ...]
    seed: int
    origin: Origin
    day: date | None
    link: str | None
    dropped: int = 0
    revealed: bool = False
    sender: Attempt | None = None
    given_up: bool = False
    scores_only: bool | None = None
    remarks: tuple[str, ...] = ()
    stopped: bool = False


def write_record(match: Match) -> str:
    """The match as JSON."""
    game, by_hand = match.game, match.game.by_hand or HandScoring()
    # A log with no secret cannot be scored again, so its scores are kept as if given by hand.
    mode = Mode.HAND_SCORED if game.over and not game.maker.secret else game.mode
    first, second = (_write_side(side, mode) for side in game.sides)
    record = _Record(
        format=RECORD_FORMAT,
        mode=mode,
        sides=(first, second),
        equal_turns=game.equal_turns,
        asking=by_hand.asking,
        hints=match.hints,
        seed=match.seed,
        rules=game.rules,
        origin=match.origin,
        day=match.day,
        link=match.link,
        dropped=by_hand.dropped,
        revealed=by_hand.revealed,
        sender=match.sender,
        given_up=game.given_up,
        scores_only=match.scores_only,
        remarks=match.remarks,
        stopped=game.stopped,
    )
    return msgspec.json.encode(record).decode()


def _write_side(side: Side, mode: Mode) -> _Side:
    player, clues = side.player, side.board.clues
    return _Side(
        player.kind,
        side.name,
        side.secret,
        side.board.guesses,
        scores=tuple(clue.score for clue in clues if mode is Mode.HAND_SCORED),
        seed=player.seed if isinstance(player, Computer) else None,
        file=player.file if isinstance(player, FilePlayer) else None,
    )


def read_record(text: str) -> Match:
    """The game that some JSON describes, or UnreadableGameError."""
    try:
        return _read_match(msgspec.json.decode(text, type=_Record))
    except (msgspec.DecodeError, ValueError, KeyError, TypeError, RecursionError) as error:
        raise UnreadableGameError("This game's record is damaged.") from error


def with_origin(text: str, origin: Origin) -> str:
    """The same record, as an attempt at no link. It is not replayed, since other players wait."""
    try:
        record = msgspec.json.decode(text, type=_Record)
    except (msgspec.DecodeError, TypeError):
        return text  # A damaged one stays as it is.
    return msgspec.json.encode(msgspec.structs.replace(record, origin=origin, link=None)).decode()


def _read_match(record: _Record) -> Match:
    _check_codes(record)
    mode, by_hand = record.mode, None
    if mode is Mode.HAND_SCORED and record.origin is Origin.IMPORTED:
        mode = Mode.SOLO
    elif mode is Mode.HAND_SCORED:
        by_hand = HandScoring(record.asking, record.revealed, record.dropped)
    sides = _read_side(record, 1), _read_side(record, 2)
    game = Game(mode, sides, record.equal_turns, by_hand, record.given_up, record.stopped)
    if (game.due is Due.SCORE) != (record.asking is not None):
        raise ValueError("a score is due exactly when a guess waits for one")
    return Match(
        game,
        record.origin,
        record.day,
        record.link,
        record.sender,
        record.hints,
        record.seed,
        record.scores_only,
        record.remarks,
    )


def _check_codes(record: _Record) -> None:
    """What a type cannot say: the codes and their number depend on the rules."""
    codes = [record.asking, *(record.sender.guesses if record.sender else ())]
    for side in record.sides:
        if len(side.guesses) > record.rules.turns:
            raise ValueError("too many guesses")
        if side.file and not side.file.codes:
            raise ValueError("a file without a secret")
        codes += [side.secret, *(side.file.codes if side.file else [])]
    if not all(code is None or code in record.rules for code in codes):
        raise ValueError("not a code")


def _read_side(record: _Record, number: int) -> Side:
    side, rival = record.sides if number == 1 else reversed(record.sides)
    scores = side.scores
    if record.mode is not Mode.HAND_SCORED:
        scores = tuple(score(rival.secret or "", guess) for guess in side.guesses)
    board = Board.of(record.rules, map(Clue._make, zip(side.guesses, scores, strict=True)))
    return Side(number, side.name, _read_player(side), side.secret, board)


def _read_player(side: _Side) -> Player:
    kind = PLAYERS[side.kind]
    if kind is Guest:
        return guest_called(side.name)
    if not issubclass(kind, Computer):
        return kind()
    if side.seed is None:
        raise ValueError("an AI without a seed")
    if kind is not FilePlayer:
        return kind(side.seed)
    if side.file is None:
        raise ValueError("a file player without a file")
    return FilePlayer(side.seed, file=side.file)
