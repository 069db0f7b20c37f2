"""Enters someone's own AI, from a file of theirs. Only the command line may do this."""

import inspect
import io
import runpy
import sys
import traceback
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, redirect_stdout
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from bullscows.arena.duels import MakeAI
from bullscows.arena.measuring import what_led_here
from bullscows.board import Board
from bullscows.players import AIS, Computer, offered_ais
from bullscows.rules import Code
from bullscows.text import listed

_MODULE = "<entry>"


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
        with _blaming(self.path, board):
            player = self.ai(self.seed)
            guess = player.guess(board)
        if guess not in board.rules:
            raise EntryError(
                f"{player.name} guessed {guess!r} on turn {board.turn}, which is no code. "
                f"A code is a string, in quotes, of {board.rules.description}.\n"
                + what_led_here(board)
            )
        return [str(guess)]


def enter(player: str) -> Entry:
    """The AI that a kind or a "file.py:Class" names."""
    if ai := offered_ais().get(player):
        return Entry(ai.name, ai)
    file, _, name = player.rpartition(":")
    if not file or not name.isidentifier():
        raise EntryError(f"{player} is no player. Give {listed([*AIS, 'FILE.py:CLASS'], 'or')}.")
    defined = _run(file)
    if name not in defined:
        raise EntryError(f"{file} has no class {name}.")
    if not _is_ai(defined[name]):
        raise EntryError(f"{name} must be a subclass of bullscows.Computer.")
    if inspect.isabstract(defined[name]):
        raise EntryError(
            f"{name} needs a method options(self, board) that returns a list of codes."
        )
    return _supervised(defined[name], Path(file))


def ais_in(file: str) -> list[str]:
    """Each AI that a file defines, as "file.py:Class". A base for the others is left out."""
    with redirect_stdout(io.StringIO()):  # It will print the same again when it plays.
        defined = _run(file)
    own: dict[type, str] = {}
    for name, ai in defined.items():
        if _is_ai(ai) and ai.__module__ == _MODULE:
            own.setdefault(ai, name)
    bases = {base for ai in own for base in ai.__bases__ if inspect.isabstract(base)}
    if not own:
        raise EntryError(f"{file} defines no subclass of bullscows.Computer.")
    return [f"{file}:{name}" for ai, name in own.items() if ai not in bases]


def _is_ai(value: object) -> bool:
    return isinstance(value, type) and issubclass(value, Computer)


def _run(file: str) -> dict[str, Any]:
    """Run someone's file, and return all that it defines."""
    path = Path(file)
    if not path.is_file():
        raise EntryError(f"There is no file {file}.")
    sys.path.insert(0, str(path.parent.absolute()))  # As for a script, so it can import its like.
    with _blaming(path):
        return runpy.run_path(file, run_name=_MODULE)


def _supervised(ai: type[Computer], path: Path) -> Entry:
    with _blaming(path):
        if inspect.signature(ai).parameters and hasattr(player := ai(0), "seed"):
            return Entry(str(player.name), partial(Supervised, ai=ai, path=path))
    raise EntryError(f"{ai.__name__}'s __init__ must take a seed, and call super().__init__(seed).")


@contextmanager
def _blaming(path: Path, board: Board | None = None) -> Iterator[None]:
    """Turn an exception into a message with the last line of this file that it came through."""
    try:
        yield
    except SyntaxError as error:
        raise EntryError(f"{error.filename}, line {error.lineno}: {error.msg}") from None
    except (Exception, SystemExit) as error:
        frames = traceback.extract_tb(error.__traceback__)
        own = [frame for frame in frames if Path(frame.filename) == path]
        cause = f"{type(error).__name__}: {error}"
        when = f"\n{what_led_here(board)}" if board else ""
        if own:
            raise EntryError(
                f"{path}, line {own[-1].lineno}: {cause}\n    {own[-1].line}{when}"
            ) from None
        raise EntryError(f"{path}: {cause}{when}") from None
