"""A log's mark, as lines for the terminal and as a row for a spreadsheet."""

from collections.abc import Iterator
from pathlib import Path

from bullscows.board import Board
from bullscows.game import Game
from bullscows.log.arithmetic import SIDES
from bullscows.log.marks import Fault, LengthFault, Mark, RulesFault, Verdict
from bullscows.log.remarks import ending_of, quoted_ending, which_is_which
from bullscows.text import counted, listed

COLUMNS = [
    *("file", "verdict", "turns", "winner", "faults", "first_fault", "games", "ending", "note"),
    *("name_1", "repeats_1", "ignores_1", "name_2", "repeats_2", "ignores_2"),
]
_ADVICE: dict[type[Fault], str] = {
    LengthFault: " If your course allows another number of turns, give --turns.",
    RulesFault: " If your course has other rules, give --rules.",
}


def verdict_lines(path: Path, which: str, mark: Mark) -> list[str]:
    """A line for a game that passed or was not read, or one for each fault."""
    if mark.verdict is Verdict.UNREAD:
        return [f"{path}: not read: {_with_advice(mark.faults[0])} {mark.note}".rstrip()]
    if not mark.game:
        return [f"{path}:{fault.line}: {_with_advice(fault).reason}" for fault in mark.faults]
    turns = counted(_turns(mark), "turn")
    verdict = f"{path}: {mark.verdict}, {which}{turns}, {_result(mark.game)}."
    return [" ".join(filter(None, [verdict, which_is_which(mark), quoted_ending(mark), mark.note]))]


def details(mark: Mark) -> Iterator[str]:
    """What was read of each side, and how it played."""
    for seat, (words, board) in enumerate(mark.boards):
        side = SIDES[seat] if mark.has_other_wording else words
        called = f" is “{words}”, and" if mark.has_other_wording and words else ""
        secret = mark.game.opponent(mark.game.sides[seat]).secret if mark.game else None
        aim = f", looking for {secret}" if secret else ""
        yield f"  {side}{called} guessed {' '.join(board.guesses) or 'nothing'}{aim}."
        slips = {"repeated a guess": _repeats(board), "ignored a score": _ignores(board)}
        for slip, turns in slips.items():
            if turns:
                yield f"  {side} {slip} on {listed([f'turn {turn}' for turn in turns])}."


def row_of(mark: Mark) -> dict[str, object]:
    """The cells of a file's row that tell of one game."""
    stops = "It stops early." if mark.game and mark.game.stopped else ""
    row: dict[str, object] = {
        "verdict": mark.verdict,
        "turns": _turns(mark) if mark.boards else "",
        "winner": _winner(mark.game) if mark.game else "",
        "faults": len(mark.faults) if mark.verdict is Verdict.WRONG else 0,
        "first_fault": _with_advice(mark.faults[0]) if mark.faults else "",
        "ending": ending_of(mark),
        "note": f"{stops} {mark.note}".strip(),
    }
    for number, (name, board) in enumerate(mark.boards, 1):
        row[f"name_{number}"] = name
        row[f"repeats_{number}"] = len(_repeats(board))
        row[f"ignores_{number}"] = len(_ignores(board))
    return row


def _with_advice(fault: Fault) -> Fault:
    """Only the command has flags, so only it names them."""
    return Fault(fault.line, fault.reason + _ADVICE.get(type(fault), ""))


def _turns(mark: Mark) -> int:
    return max(len(board.clues) for _, board in mark.boards)


def _result(game: Game) -> str:
    if game.stopped:
        return "stopped early"
    if game.given_up:
        return f"{game.mover.name} gave up"
    return f"winner: {game.winner.name}" if game.winner else "no winner"


def _winner(game: Game) -> str:
    """Who broke the code."""
    return game.winner.name if game.winner and not game.given_up else ""


def _repeats(board: Board) -> list[int]:
    """The turns on which a guess was played again."""
    guesses = board.guesses
    return [turn for turn, guess in enumerate(guesses, 1) if guess in guesses[: turn - 1]]


def _ignores(board: Board) -> list[int]:
    """The turns on which the guess was one that the earlier scores had ruled out."""
    turns, candidates = [], Board(board.rules).candidates
    for turn, (guess, score) in enumerate(board.clues, 1):
        if guess not in candidates:
            turns.append(turn)
        candidates = candidates.scoring(guess, score)
    return turns
