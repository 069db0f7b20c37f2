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


def _in_folder(folder: Path, recursive: bool, is_top: bool = True) -> list[Path]:
    """Its logs, and each folder without one that may be a student's. Hidden files are left out."""
    try:
        inside = sorted(path for path in folder.iterdir() if not path.name.startswith((".", "__")))
    except OSError:
        return [folder]
    logs = [path for path in inside if path.suffix.lower() == ".txt" and path.is_file()]
    folders = [path for path in inside if recursive and is_folder(path) and not path.is_symlink()]
    deeper = [path for inner in folders for path in _in_folder(inner, recursive, is_top=False)]
    if deeper == folders and not is_top:  # None has a log: they are `src` and the like.
        return logs or [folder]
    return sorted(logs + deeper) or [folder]
