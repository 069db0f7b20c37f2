"""A log's verdict. Its game is built once, at the end, and only from a right transcript."""

from bullscows.board import Board, Clue
from bullscows.game import Game, Mode, Origin, Side
from bullscows.log.checking import faults_in
from bullscows.log.faults import LogError
from bullscows.log.reader import transcript_of
from bullscows.log.transcript import LoggedSide, Transcript
from bullscows.players import guest_called
from bullscows.rules import Rules


def read_log(text: str) -> Game:
    """The finished game that a log describes.

    A wrong log raises LogError with all its faults, and one in doubt UnreadLogError.
    """
    log = transcript_of(text)
    if faults := faults_in(log):
        raise LogError(*faults)
    return game_of(log)


def game_of(log: Transcript) -> Game:
    """The game of a transcript without a fault."""
    first, second = _side(1, log.first, log.rules), _side(2, log.second, log.rules)
    mode = Mode.DUEL if log.is_duel else Mode.SOLO if second.secret else Mode.HAND_SCORED
    replied = first.board.solved and second.board.turn == first.board.turn
    equal_turns = log.is_duel and (log.equal_turns or replied)
    return Game(mode, (first, second), equal_turns, origin=Origin.IMPORTED)


def _side(number: int, side: LoggedSide, rules: Rules) -> Side:
    board = Board.of(rules, (Clue(guess.code, guess.score) for guess in side.guesses))
    return Side(number, side.name, guest_called(side.name), side.secret, board)


def repeating_turns(side: LoggedSide) -> list[int]:
    """The turns on which the side played a guess again."""
    codes = [guess.code for guess in side.guesses]
    return [turn for turn, code in enumerate(codes, 1) if code in codes[: turn - 1]]


def ignoring_turns(side: LoggedSide, rules: Rules) -> list[int]:
    """The turns on which the side played a guess that its scores, as logged, had ruled out."""
    turns, candidates = [], Board(rules).candidates
    for turn, guess in enumerate(side.guesses, 1):
        if guess.code in rules:
            if guess.code not in candidates:
                turns.append(turn)
            candidates = candidates.scoring(guess.code, guess.score)
    return turns
