"""A log's mark, as lines for the terminal and as a row for a spreadsheet."""

from collections.abc import Iterator
from pathlib import Path
from textwrap import shorten

from bullscows.board import Board
from bullscows.game import Game
from bullscows.log.marks import Mark, Verdict
from bullscows.text import counted, listed

COLUMNS = [
    *("file", "verdict", "turns", "winner", "faults", "first_fault", "games", "ending", "note"),
    *("name_1", "repeats_1", "ignores_1", "name_2", "repeats_2", "ignores_2"),
]
_LONGEST_ENDING = 200


def verdict_lines(path: Path, which: str, mark: Mark) -> list[str]:
    """A line for a game that passed or was not read, or one for each fault."""
    if mark.verdict is Verdict.UNREAD:
        return [f"{path}: not read: {mark.faults[0]}"]
    if not mark.game:
        return [f"{path}:{line}: {reason}" for line, reason in mark.faults]
    turns = counted(_turns(mark), "turn")
    parts = [f"{path}: {mark.verdict}, {which}{turns}, {_result(mark, mark.game)}."]
    if mark.verdict is Verdict.SCORES_OK and mark.ending:
        parts.append(f"It ends: “{_ending(mark)}”")
    return [" ".join(filter(None, [*parts, mark.note]))]


def details(mark: Mark) -> Iterator[str]:
    """What was read of each side, and how it played."""
    for number, (name, board) in enumerate(mark.boards, 1):
        player = f"Player {number}"
        secret = mark.game.sides[2 - number].secret if mark.game else None
        called = f" is “{name}”, and" if name else ""
        aim = f", looking for {secret}" if secret else ""
        yield f"  {player}{called} guessed {' '.join(board.guesses) or 'nothing'}{aim}."
        slips = {"repeated a guess": _repeats(board), "ignored a score": _ignores(board)}
        for slip, turns in slips.items():
            if turns:
                yield f"  {player} {slip} on {listed([f'turn {turn}' for turn in turns])}."


def row_of(mark: Mark) -> dict[str, object]:
    """The cells of a file's row that tell of one game."""
    row: dict[str, object] = {
        "verdict": mark.verdict,
        "turns": _turns(mark) if mark.boards else "",
        "winner": _winner(mark.game) if mark.game else "",
        "faults": len(mark.faults) if mark.verdict is Verdict.WRONG else 0,
        "first_fault": mark.faults[0] if mark.faults else "",
        "ending": _ending(mark),
        "note": mark.note,
    }
    for number, (name, board) in enumerate(mark.boards, 1):
        row[f"name_{number}"] = name
        row[f"repeats_{number}"] = len(_repeats(board))
        row[f"ignores_{number}"] = len(_ignores(board))
    return row


def _turns(mark: Mark) -> int:
    return max(len(board.clues) for _, board in mark.boards)


def _result(mark: Mark, game: Game) -> str:
    """A log's own Player 2 may move first, so a duel's winner is quoted too."""
    if not game.winner or game.given_up:
        return "stopped early" if game.given_up else "no winner"
    is_unclear = mark.verdict is Verdict.SCORES_OK and len(mark.boards) == 2
    quoted = f" (“{mark.boards[game.winner.number - 1][0]}”)" if is_unclear else ""
    return f"winner: {game.winner.name}{quoted}"


def _winner(game: Game) -> str:
    """Who broke the code."""
    return game.winner.name if game.winner and not game.given_up else ""


def _ending(mark: Mark) -> str:
    return shorten(mark.ending, _LONGEST_ENDING, placeholder=" …")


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
