"""Runs someone's code in a process of its own, where a hang or a crash harms nothing else."""

import io
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, suppress
from multiprocessing import get_context, parent_process
from multiprocessing.connection import Connection
from threading import Thread
from typing import TypeVar

from bullscows.arena.entries import EntryError

T = TypeVar("T")


class _Done:
    """The last message of a job that went well."""


def apart(job: Callable[[], Iterable[T]], patience: float) -> Iterator[T]:
    """What a job yields, or EntryError. It is ended if it yields nothing for that many seconds."""
    spawn = get_context("spawn")
    ours, theirs = spawn.Pipe(duplex=False)
    process = spawn.Process(target=_work, args=(job, theirs))
    with closing(theirs):
        process.start()
    try:
        while ours.poll(patience):
            message = ours.recv()
            if isinstance(message, _Done):
                return
            if isinstance(message, EntryError):
                raise message
            yield message
        raise EntryError(f"It finished no game in {patience:g} s, so it was ended.")
    except (EOFError, BrokenPipeError):
        raise EntryError("It shut Python down.") from None
    finally:
        process.kill()
        process.join()
        ours.close()


def _work(job: Callable[[], Iterable[object]], parent: Connection) -> None:
    Thread(target=_end_with_the_parent, daemon=True).start()
    if isinstance(sys.stdout, io.TextIOWrapper):  # What it prints must be out before it is ended.
        sys.stdout.reconfigure(line_buffering=True, errors="backslashreplace")
    with suppress(KeyboardInterrupt):  # Ctrl+C reaches the parent too, which deals with it.
        try:
            for message in job():
                parent.send(message)
            parent.send(_Done())
        except EntryError as error:
            parent.send(error)


def _end_with_the_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(1)
