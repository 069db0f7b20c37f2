"""A log's verdict. Its game is built once, at the end, and only from a right transcript."""

from typing import NamedTuple

from bullscows.board import Board, Clue
from bullscows.game import Game, Mode, Side
from bullscows.log.checking import faults_in
from bullscows.log.faults import Fault, LogError, UnreadLogError, unread
from bullscows.log.games import LoggedGame, games_in
from bullscows.log.reader import transcript_of
from bullscows.log.transcript import Claim, LoggedSide, Transcript
from bullscows.players import guest_called
from bullscows.rules import Rules


class Marked(NamedTuple):
    """A game's verdict. An unread one has no transcript, and its one fault is the cause."""

    log: Transcript | None
    faults: list[Fault]

    @classmethod
    def unread(cls, cause: str) -> "Marked":
        """The verdict on a whole file that cannot be used."""
        return cls(None, [Fault(0, cause)])

    @property
    def verdict(self) -> str:
        """It is "ok", "wrong" or "unread"."""
        return "unread" if self.log is None else "wrong" if self.faults else "ok"

    @property
    def note(self) -> str:
        """What could not be checked in a game that is ok."""
        if not (log := self.log) or self.faults:
            return ""
        secrets = log.first.secrets + log.second.secrets
        has_result = log.quitter or any(isinstance(claim, Claim) for claim in log.claims)
        notes = {
            "No secret was read, so its scores were only checked against each other.": not secrets,
            "The winning guess was taken for the secret.": any(s.score.bulls for s in secrets),
            "It has no ending.": log.is_duel and not log.ending,
            "No winner was read from its ending.": log.ending and not has_result,
        }
        return " ".join(note for note, applies in notes.items() if applies)


def marked_games(text: str, rules: Rules | None, turns: int | None) -> list[Marked]:
    """A verdict on each game in a log, or UnusableFileError if no game can be told apart."""
    return [_marked(game) for game in games_in(text, rules, turns)]


def _marked(game: LoggedGame) -> Marked:
    try:
        log = transcript_of(game)
        return Marked(log, faults_in(log))
    except UnreadLogError as error:
        return Marked(None, list(error.faults))


def read_log(text: str) -> Game:
    """The finished game that a log describes.

    A wrong log raises LogError with all its faults, and one in doubt UnreadLogError.
    """
    game, *more = games_in(text)
    if more:
        raise unread(more[0].first_line, "A second game starts here. Open one game at a time.")
    log = transcript_of(game)
    if faults := faults_in(log):
        raise LogError(*faults)
    return game_of(log)


def game_of(log: Transcript) -> Game:
    """The game of a transcript without a fault."""
    first, second = _side(1, log.first, log.rules), _side(2, log.second, log.rules)
    mode = Mode.DUEL if log.is_duel else Mode.SOLO
    replied = first.board.solved and second.board.turn == first.board.turn
    equal_turns = log.is_duel and (log.equal_turns or replied)
    return Game(mode, (first, second), equal_turns, given_up=bool(log.quitter))


def _side(number: int, side: LoggedSide, rules: Rules) -> Side:
    board = Board.of(rules, (Clue(guess.code, guess.score) for guess in side.guesses))
    return Side(number, side.name, guest_called(side.name), side.secret, board)


def repeating_turns(side: LoggedSide) -> list[int]:
    """The turns on which the side played a guess again."""
    first: dict[str, int] = {}
    return [n for n, guess in enumerate(side.guesses, 1) if first.setdefault(guess.code, n) != n]


def ignoring_turns(side: LoggedSide, rules: Rules) -> list[int]:
    """The turns on which the side played a guess that its scores, as logged, had ruled out."""
    turns, candidates = [], Board(rules).candidates
    for turn, guess in enumerate(side.guesses, 1):
        if guess.code in rules:
            if guess.code not in candidates:
                turns.append(turn)
            candidates = candidates.scoring(guess.code, guess.score)
    return turns
