"""Loads someone's AI from their Python file, and finds their line when it fails."""

import inspect
import io
import os
import sys
from importlib.machinery import SourceFileLoader
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from traceback import StackSummary, extract_tb
from typing import Any, NoReturn, TypeGuard

from bullscows.arena.jobs import EntryError
from bullscows.players import Computer


class _NoInput(io.StringIO):
    """Standard input while a file loads. One that reads it then is a program that talks."""

    def readline(self, size: int | None = -1) -> NoReturn:
        raise EOFError


def ais_in(path: Path, name: str) -> dict[str, type[Computer]]:
    """The file's AI of this name. With no name, all that it defines, but for their bases."""
    advice = f'If it prints guesses and reads scores, enter it as "run:python {path}".'
    terminal, sys.stdin = sys.stdin, _NoInput()
    try:
        defined = _load(path)
    except EOFError:
        raise EntryError(f"{path} waits for input as it loads. {advice}") from None
    sys.stdin = terminal
    if name:
        if name not in defined:
            raise EntryError(f"{path} has no class {name}.")
        if not _is_ai(defined[name]):
            raise EntryError(f"{name} must be a subclass of bullscows.Computer.")
        return {name: defined[name]}
    own: dict[type[Computer], str] = {}
    for label, ai in defined.items():
        if _is_ai(ai) and ai.__module__ == defined["__name__"]:
            own.setdefault(ai, label)
    if not own:
        raise EntryError(f"{path} defines no subclass of bullscows.Computer. {advice}")
    bases = {base for ai in own for base in ai.__bases__ if inspect.isabstract(base)}
    return {label: ai for ai, label in own.items() if ai not in bases}


def _is_ai(value: object) -> TypeGuard[type[Computer]]:
    return isinstance(value, type) and issubclass(value, Computer)


def _load(path: Path) -> dict[str, Any]:
    """Run the file in its own folder, as a module that a process pool can find by its name."""
    if not path.is_file():
        raise EntryError(f"There is no file {path}.")
    path = path.absolute()
    os.chdir(path.parent)
    is_taken = path.stem in sys.stdlib_module_names or path.stem in sys.modules
    beside = [file for file in path.parent.glob("*.py") if file != path and file.is_file()]
    if is_taken or any(b"def options" in file.read_bytes() for file in beside):
        # Among other AIs, a statistics.py may be a classmate's, so Python's own comes first.
        sys.path.append(str(path.parent))
    else:
        sys.path.insert(0, str(path.parent))
        for name in sys.stdlib_module_names & {file.stem for file in beside}:
            sys.modules.pop(name, None)
    name = "entry" if is_taken else path.stem
    spec = spec_from_file_location(name, path, loader=(loader := SourceFileLoader(name, str(path))))
    assert spec is not None
    module = sys.modules[name] = module_from_spec(spec)
    loader.exec_module(module)
    return vars(module)


def place_in(stack: StackSummary, folder: Path) -> str:
    """The last line that ran in a file of this folder, as in "ai.py, line 5: x = 1"."""
    for frame in reversed(stack):
        if (file := Path(frame.filename)).parent == folder:
            return f"{file.name}, line {frame.lineno}: {frame.line}"
    return ""


def blame(error: BaseException, folder: Path) -> str:
    """What went wrong, on which of the author's lines, and after which clues."""
    if isinstance(error, SyntaxError) and error.filename:
        return f"{Path(error.filename).name}, line {error.lineno}: {error.msg}"
    place = place_in(extract_tb(error.__traceback__), folder)
    lines = [place, f"{type(error).__name__}: {error}", *getattr(error, "__notes__", [])]
    return "\n".join(filter(None, lines))
