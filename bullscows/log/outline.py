"""Sorts a log's lines into the parts of the format, or says where it leaves the format.

CS101, task 3                                    a heading, which is dropped
Ben's code: 4281                                 the secrets
Turn 1:                                          the moves...
Good luck!                                       a line of the student's own
Ann guessed 4281, scoring 4 bulls and 0 cows     ...which go on
Ann wins!                                        ...up to the closing line
"""

from itertools import dropwhile, takewhile
from typing import NamedTuple

from bullscows.log.lines import CLOSING, Kind, Line, read_lines
from bullscows.log.mentions import CODE, has_score
from bullscows.log.writer import UNKNOWN

SECRET_EXAMPLE = "Ben's code: 4281"
GUESS_EXAMPLE = "Ann guessed 1234, scoring 1 bull and 2 cows"


class OutOfFormatError(Exception):
    """The log has a wording of its own. The message says where that first shows."""


def not_like(line: Line, example: str, otherwise: str = "") -> OutOfFormatError:
    """The error for a line that stands where one like the example is due."""
    advice = f"Write it like “{example}”{otherwise}."
    return OutOfFormatError(f"Line {line.number} is not in the format. {advice}")


class Outline(NamedTuple):
    """A log that is in the format, but for its own lines."""

    secrets: list[Line]
    moves: list[Line]  # Turns, guesses and closing lines.
    own: list[Line]  # The lines that are passed over.
    names: dict[str, str]  # Each `side` with its name, in order of play.


def outline_of(texts: list[str]) -> Outline:
    """The parts of a log, or OutOfFormatError."""
    lines = read_lines(texts)
    body = list(dropwhile(lambda line: line.kind not in (Kind.SECRET, Kind.GUESS), lines))
    if not body or body[0].kind is not Kind.SECRET:
        raise OutOfFormatError(f"It is not in the format, which starts like “{SECRET_EXAMPLE}”.")
    body = _without_strangers(body)
    own = [line for line in body if line.kind is Kind.OWN]
    formal = [line for line in body if line.kind is not Kind.OWN]
    secrets = list(takewhile(lambda line: line.kind is Kind.SECRET, formal[:2]))
    moves = formal[len(secrets) :]
    _check_own_lines(own, secrets, moves)
    _check_moves(moves, own)
    return Outline(secrets, moves, own, _names(secrets, moves))


def _without_strangers(body: list[Line]) -> list[Line]:
    """A line such as "Nobody wins" names no side, so it is the student's own."""
    naming = {Kind.SECRET, Kind.GUESS}
    if not any(line.kind is Kind.GUESS for line in body):
        naming.add(Kind.GAVE_UP)  # It is all that the guesser has done.
    sides = {line.side for line in body if line.kind in naming}
    return [
        Line(line.number, line.text) if line.name and line.side not in sides else line
        for line in body
    ]


def _check_own_lines(own: list[Line], secrets: list[Line], moves: list[Line]) -> None:
    """One is passed over only if it can be no move or secret in other words."""
    closing = next((line for line in moves if line.kind in CLOSING), None)
    for line in own:
        is_after_the_game = closing is not None and line.number > closing.number
        has_code, is_scored = bool(CODE.search(line.text)), has_score(line.text)
        # After the game, "The secret was 4281" and "By Ann, class 7B" can be no guess.
        may_be_a_move = (has_code and is_scored) if is_after_the_game else (has_code or is_scored)
        if may_be_a_move:
            is_among_secrets = len(secrets) == 1 and (not moves or line.number < moves[0].number)
            example = SECRET_EXAMPLE if is_among_secrets else GUESS_EXAMPLE
            raise not_like(line, example, otherwise=", or leave it out if it is no move")


def _check_moves(moves: list[Line], own: list[Line]) -> None:
    kinds = {line.kind for line in moves}
    if late := next((line for line in moves if line.kind is Kind.SECRET), None):
        raise OutOfFormatError(f"Line {late.number} has a late secret. The format is for one game.")
    if Kind.TURN in kinds or kinds == {Kind.GAVE_UP}:
        return
    if own and moves and own[0].number < moves[0].number:
        raise not_like(own[0], "Turn 1:")
    where = f" before line {moves[0].number}" if moves else ""
    raise OutOfFormatError(f"It is not in the format, which has “Turn 1:”{where}.")


def _names(secrets: list[Line], moves: list[Line]) -> dict[str, str]:
    """The two sides, in order of play. Each has a secret, or else one guesses the other's."""
    playing = [line for line in moves if line.kind in (Kind.GUESS, Kind.GAVE_UP)]
    names = {line.side: line.name for line in playing + secrets}
    makers = {line.side for line in secrets}
    is_duel = makers == names.keys() and all(line.value != UNKNOWN for line in secrets)
    is_solo = len(secrets) == 1 and all(line.side not in makers for line in playing)
    if len(names) != 2 or not (is_duel or is_solo):
        raise OutOfFormatError(
            f"From line {secrets[0].number}, its names do not pair up. If Ann guesses at Ben's "
            "code, write “Ben's code” and “Ann guessed”, with each name the same on every line."
        )
    return names
