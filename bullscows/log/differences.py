"""Compares a log's moves with those that `write_log` gives, and says what the first slip is.

Ann's guess on line 3 wins, so "Ann wins! :)" is due on line 4. If that says "Ben wins!", the
fault is: Ann won on line 3, so the result is “Ann wins!”
"""

from itertools import zip_longest
from typing import NamedTuple

from bullscows.game import Game
from bullscows.log.lines import CLOSING, Kind, Line, read_lines
from bullscows.log.marks import Fault, LengthFault
from bullscows.log.writer import write_log
from bullscows.text import counted, whose

_MOVES = Kind.TURN, Kind.GUESS, *CLOSING
_ONCE = "A side guesses once in a turn."


class Difference(NamedTuple):
    """The first place where a log departs from its own game."""

    before: Line  # The last line that agreed.
    said: Line | None  # None if the log has no more lines.
    due: Line | None  # None if the game has no more.

    @property
    def due_text(self) -> str:
        """The line that is due, as a student need write it."""
        return self.due.text.removesuffix(" :)") if self.due else ""


def first_difference(secret: Line, moves: list[Line], game: Game) -> Difference | None:
    """Scores are not compared. A game that the guesses leave unfinished has been given up."""
    right = [line for line in read_lines(write_log(game).splitlines()) if line.kind in _MOVES]
    for before, said, due in zip_longest([secret, *moves], moves, right):
        if not said and not due:
            break
        if not said or not due or not said.says_the_same(due):
            return Difference(before, said, due)
    return None


def fault_at(difference: Difference, game: Game) -> Fault:
    """Each kind of slip has its own sentence."""
    before, said, due = difference
    if not due:
        assert said is not None
        return Fault(said.number, f"The game ended on line {before.number}, so nothing follows.")
    if due.kind is Kind.TURN:
        return _turn_fault(difference)
    if due.kind is Kind.GUESS:
        return _guess_fault(difference, due.name)
    if due.kind is Kind.GAVE_UP:
        return _unfinished_fault(difference, game)
    return _result_fault(difference, game)


def _turn_fault(difference: Difference) -> Fault:
    before, said, _ = difference
    assert said is not None  # The turn is due only because the log has a guess for it.
    if said.kind is Kind.TURN:
        return Fault(said.number, f"This turn has the wrong number. Write “{difference.due_text}”")
    if said.kind is Kind.GUESS:
        return Fault(before.number, f"“{difference.due_text}” is missing after this line. {_ONCE}")
    return Fault(said.number, "The result comes too soon, since more guesses follow.")


def _guess_fault(difference: Difference, mover: str) -> Fault:
    before, said, _ = difference
    if said and said.kind is Kind.GUESS:
        return Fault(said.number, f"{said.name} guessed out of turn. {mover} should guess here.")
    return Fault(before.number, f"{whose(mover)} guess is missing after this line.")


def _unfinished_fault(difference: Difference, game: Game) -> Fault:
    before, said, _ = difference
    mover, played = game.mover, len(game.guesser.board.clues)
    is_mid_turn = len(mover.board.clues) < played
    if said and said.kind is Kind.GAVE_UP:
        return Fault(said.number, f"{mover.name} should guess here, so nobody else can give up.")
    if is_mid_turn:
        return _guess_fault(difference, mover.name)
    if said and said.kind is Kind.TURN:
        return Fault(said.number, "This turn has no guess.")
    turns = f"after {counted(played, 'turn')}, and a game has {game.rules.turns}"
    return LengthFault((said or before).number, f"The game is not over. Nobody has won {turns}.")


def _result_fault(difference: Difference, game: Game) -> Fault:
    before, said, _ = difference
    result, is_out_of_turns = difference.due_text, not any(s.board.solved for s in game.guessers)
    if not said:
        return Fault(before.number, f"The result is missing after this line. Add “{result}”")
    if game.winner:
        # With equal turns, the line before may be the other side's reply.
        when = f"turn {game.turn}" if game.equal_turns else f"line {before.number}"
        cause = f"{game.winner.name} won on {when}"
    elif is_out_of_turns:
        cause = f"No code was broken in {counted(game.rules.turns, 'turn')}"
    else:
        cause = "Both codes were broken"
    if said.kind in CLOSING:
        return Fault(said.number, f"{cause}, so the result is “{result}”")
    kind = LengthFault if is_out_of_turns else Fault
    return kind(said.number, f"{cause}, so nobody guesses again.")
