"""Enters someone's own AI, from a file of theirs. Only the command line may do this."""

import inspect
import runpy
import sys
import traceback
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import NamedTuple

from bullscows.arena.duels import MakeAI
from bullscows.board import Board
from bullscows.players import AIS, Computer
from bullscows.rules import Code
from bullscows.text import listed


class EntryError(Exception):
    """An AI cannot be entered, or cannot go on. The message is short, and names the cause."""


class Entry(NamedTuple):
    """An AI that is ready to play."""

    name: str
    make: MakeAI


@dataclass(frozen=True, kw_only=True)
class Supervised(Computer):
    """Plays as someone's AI does, but each of its slips is an EntryError."""

    ai: type[Computer]
    path: Path

    def options(self, board: Board) -> Sequence[Code]:
        with _blaming(self.path):
            guess = self.ai(self.seed).guess(board)
        if guess not in board.rules:
            raise EntryError(
                f"{self.ai.name} guessed {guess!r} on turn {board.turn}, which is no code. "
                f"A code is a string, in quotes, of {board.rules.description}."
            )
        return [guess]


def enter(player: str) -> Entry:
    """The AI that a kind or a "file.py:Class" names."""
    if player in AIS:
        return Entry(AIS[player].name, AIS[player])
    file, _, name = player.rpartition(":")
    if not file or not name.isidentifier():
        raise EntryError(f"{player} is no player. Give {listed([*AIS, 'FILE.py:CLASS'], 'or')}.")
    path = Path(file)
    if not path.is_file():
        raise EntryError(f"There is no file {file}.")
    sys.path.insert(0, str(path.parent.absolute()))  # As for a script, so it can import its like.
    with _blaming(path):
        defined = runpy.run_path(file)
    if name not in defined:
        raise EntryError(f"{file} has no class {name}.")
    if not (isinstance(defined[name], type) and issubclass(defined[name], Computer)):
        raise EntryError(f"{name} must be a subclass of bullscows.Computer.")
    if inspect.isabstract(defined[name]):
        raise EntryError(
            f"{name} needs a method options(self, board) that returns a list of codes."
        )
    return _supervised(defined[name], path)


def _supervised(ai: type[Computer], path: Path) -> Entry:
    with _blaming(path):
        takes_seed = len(inspect.signature(ai).parameters) > 0 and hasattr(ai(0), "seed")
    if not takes_seed:
        raise EntryError(
            f"{ai.__name__}'s __init__ must take a seed, and call super().__init__(seed)."
        )
    return Entry(ai.name, partial(Supervised, ai=ai, path=path))


@contextmanager
def _blaming(path: Path) -> Iterator[None]:
    """Turn an exception into a message with the last line of this file that it came through."""
    try:
        yield
    except SyntaxError as error:
        raise EntryError(f"{error.filename}, line {error.lineno}: {error.msg}") from None
    except (Exception, SystemExit) as error:
        frames = traceback.extract_tb(error.__traceback__)
        own = [frame for frame in frames if Path(frame.filename) == path]
        cause = f"{type(error).__name__}: {error}"
        if own:
            raise EntryError(
                f"{path}, line {own[-1].lineno}: {cause}\n    {own[-1].line}"
            ) from None
        raise EntryError(f"{path}: {cause}") from None
