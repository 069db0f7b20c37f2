"""Finds the files that a teacher means by a name, a pattern or a folder."""

import glob
import os
from pathlib import Path


def submissions(argument: str, recursive: bool) -> list[Path]:
    """The files to check. A folder with none stands for itself, so that it is not overlooked."""
    # Not every shell expands patterns. One that matches nothing is then reported as missing.
    matches = [] if os.path.lexists(argument) else sorted(glob.glob(argument))  # noqa: PTH207
    found = []
    for path in map(Path, matches or [argument]):
        found += _in_folder(path, recursive) if is_folder(path) else [path]
    return found


def is_folder(path: Path) -> bool:
    """Unlike `Path.is_dir`, it does not raise for a name that the system forbids."""
    return os.path.isdir(path)  # noqa: PTH112


def logs_in(folder: Path, recursive: bool) -> list[Path]:
    """A folder's .txt files, without the hidden ones that tools and macOS leave behind."""
    paths = folder.glob("**/*.[tT][xX][tT]" if recursive else "*.[tT][xX][tT]")
    return [path for path in paths if path.is_file() and not _is_hidden(path.relative_to(folder))]


def _in_folder(folder: Path, recursive: bool) -> list[Path]:
    logs = logs_in(folder, recursive)
    if not logs:
        return [folder]
    inner = [path for path in folder.glob("*") if recursive and is_folder(path)]
    empty = [path for path in inner if not any(log.is_relative_to(path) for log in logs)]
    return sorted([*logs, *(path for path in empty if not _is_hidden(Path(path.name)))])


def _is_hidden(path: Path) -> bool:
    return any(part.startswith((".", "__")) for part in path.parts)
