"""Finds the files that a teacher means by a name, a pattern or a folder."""

import glob
import os
from pathlib import Path
from typing import NamedTuple

LOG_SUFFIXES = ".txt", ".log"


class HandIn(NamedTuple):
    """A file to check, or something that is listed so that nobody is left out in silence."""

    path: Path
    why_unchecked: str = ""


def hand_ins(argument: str, recursive: bool) -> list[HandIn]:
    """What an argument stands for. A file that it names is checked whatever its ending."""
    # Not every shell expands patterns. One that matches nothing is then reported as missing.
    matches = [] if os.path.lexists(argument) else sorted(glob.glob(argument))  # noqa: PTH207
    found = []
    for path in map(Path, matches or [argument]):
        if _is_folder(path):
            found += [
                _found(inner, recursive) for inner in _in_folder(path, recursive, is_top=True)
            ]
        else:
            found.append(_found(path, recursive) if _is_zip(path) else HandIn(path))
    return found


def _found(path: Path, recursive: bool) -> HandIn:
    if _is_folder(path):
        advice = " Unzip any zip in it." if recursive else " To look in subfolders, add -r."
        return HandIn(path, f"No .txt or .log file was found in this folder.{advice}")
    if _is_zip(path):
        return HandIn(path, "Unzip it first.")
    return HandIn(
        path, "" if _is_log(path) else "It is no .txt or .log file. Save it as plain text."
    )


def _in_folder(folder: Path, recursive: bool, is_top: bool = False) -> list[Path]:
    """All that lies at the top. Deeper down, the logs, and each student's folder without one."""
    try:
        inside = sorted(path for path in folder.iterdir() if not path.name.startswith((".", "__")))
    except OSError:
        return [folder]
    folders = [path for path in inside if recursive and _is_folder(path) and not path.is_symlink()]
    deeper = [path for inner in folders for path in _in_folder(inner, recursive)]
    if is_top:
        return sorted({*inside} - {*folders} | {*deeper}) or [folder]
    logs = list(filter(_is_log, inside))
    if deeper == folders:  # None has a log: they are `src` and the like.
        return logs or [folder]
    return sorted(logs + deeper)


def _is_folder(path: Path) -> bool:
    """Unlike `Path.is_dir`, it does not raise for a name that the system forbids."""
    return os.path.isdir(path)  # noqa: PTH112


def _is_log(path: Path) -> bool:
    return path.suffix.lower() in LOG_SUFFIXES and path.is_file()


def _is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip"
