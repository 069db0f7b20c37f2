"""Plays each entry in a process of its own, where a hang or a crash harms nothing else."""

import json
import os
import pickle
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from queue import Empty, SimpleQueue
from threading import Thread
from typing import IO

from bullscows.arena.jobs import Job, Progress
from bullscows.arena.process import end_process_group

# -P keeps a signal.py in the working folder from passing for Python's own. -u shows prints at once.
_WORKER = [sys.executable, "-P", "-u", "-m", "bullscows.arena.worker"]
# Sets have the same order in every run, and any character can be printed, on Windows too.
_SETTINGS = {"PYTHONHASHSEED": "0", "PYTHONIOENCODING": "utf-8"}


def play(job: Job, patience: int, is_alone: bool, show: Callable[[int], object]) -> Progress:
    """How the job ended. `show` is told how many games have, and a lone entry has the terminal."""
    terminal = None if is_alone else subprocess.DEVNULL
    worker = subprocess.Popen(
        [*_WORKER, json.dumps(job)],
        stdin=terminal,
        stdout=subprocess.PIPE,
        stderr=terminal,
        env=os.environ | _SETTINGS,
        start_new_session=True,
    )
    last, deadline = Progress([job.entry]), time.monotonic() + patience
    reports: SimpleQueue[Progress | None] = SimpleQueue()
    try:
        Thread(target=_receive, args=(worker.stdout, reports), daemon=True).start()
        while progress := reports.get(timeout=max(0, deadline - time.monotonic())):
            show(progress.finished)
            if progress.ended:
                with suppress(subprocess.TimeoutExpired):
                    worker.wait(1)  # So that it can close its files.
                return progress
            if progress.finished > last.finished:
                deadline = time.monotonic() + patience
            last = progress
        return replace(last, error="It shut Python down.")
    except Empty:
        return replace(last, error=f"No game ended for {patience} s. {last.doing}".strip())
    finally:
        end_process_group(worker.pid)
        worker.kill()  # In case that failed.
        worker.wait()


def _receive(channel: IO[bytes], reports: SimpleQueue[Progress | None]) -> None:
    with channel, suppress(EOFError, pickle.UnpicklingError):
        while True:
            reports.put(pickle.load(channel))
    reports.put(None)
