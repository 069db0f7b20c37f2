"""Thirty pupils duel Hard at once over loopback, beside version 1.0 from the git history."""

import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from statistics import median, quantiles
from threading import Event
from time import perf_counter
from typing import TypeVar

import psutil

from benchmarks.client import Pupil
from benchmarks.history import format_1
from bullscows.storage import Database
from tests.support.servers import PROJECT, Server

PUPILS = 30
ROUNDS = 5
DUELS_EACH_ROUND = 8
STORED_GAMES = 100_000
VERSION_1_0 = "ce72529"

T = TypeVar("T")


@dataclass
class Run:
    """What one server did over all rounds."""

    server: Server
    cpu_per_move: list[float] = field(default_factory=list)
    latencies: list[float] = field(default_factory=list)
    seconds: float = 0
    lost: int = 0

    def cpu(self) -> float:
        return sum(sum(process.cpu_times()[:2]) for process in self._processes())

    def _processes(self) -> list[psutil.Process]:
        main = psutil.Process(self.server.process.pid)
        return [main, *main.children(recursive=True)]

    def duel(self) -> None:
        """One round of duels. Only the moves are measured."""
        pupils = self._pupils()
        at_once(pupils, lambda pupil: pupil.set_up(DUELS_EACH_ROUND))
        before, started = self.cpu(), perf_counter()
        latencies = [seconds for moves in at_once(pupils, Pupil.play) for seconds in moves]
        self.seconds += perf_counter() - started
        self.cpu_per_move.append((self.cpu() - before) / len(latencies))
        self.latencies += latencies
        self.lost += sum(at_once(pupils, Pupil.moves_lost))

    def duel_beside_coaching(self) -> None:
        """One round of duels, while one more pupil opens a review and a hint every second."""
        pupil, done = Pupil(self.server.port), Event()
        pages = pupil.prepare_coaching()

        def study() -> None:
            for _ in range(60):
                for page in pages:
                    pupil.visit(page)
                if done.wait(1):
                    break

        with ThreadPoolExecutor(1) as pool:
            studying = pool.submit(study)
            self.duel()
            done.set()
            studying.result()

    def report(self, name: str, yardstick: "Run") -> None:
        cpu = median(self.cpu_per_move)
        memory = sum(process.memory_info().rss for process in self._processes())
        print(
            f"{name}: {len(self.latencies) / self.seconds:.0f} moves/s, "
            f"median {median(self.latencies) * 1e3:.0f} ms, "
            f"99th percentile {quantiles(self.latencies, n=100)[-1] * 1e3:.0f} ms, "
            f"{memory / 1e6:.0f} MB, {self.lost} of {len(self.latencies)} moves lost, "
            f"CPU {cpu * 1e6:.0f} us a move, "
            f"{cpu / median(yardstick.cpu_per_move):.2f} x version 1.0"
        )

    def _pupils(self) -> list[Pupil]:
        return [Pupil(self.server.port) for _ in range(PUPILS)]


def at_once(pupils: Sequence[Pupil], task: Callable[[Pupil], T]) -> list[T]:
    with ThreadPoolExecutor(len(pupils)) as pool:
        return list(pool.map(task, pupils))


def version_1_0(folder: str) -> Server:
    """The first release, unpacked into this folder."""
    archive = ["git", "archive", f"--output={folder}/1.0.zip", VERSION_1_0]
    subprocess.run(archive, cwd=PROJECT, check=True)
    shutil.unpack_archive(f"{folder}/1.0.zip", f"{folder}/1.0")
    command = [sys.executable, "app.py", "serve", "--port={port}"]
    return Server(f"sqlite:///{folder}/released", command, f"{folder}/1.0")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        stored = format_1(f"{folder}/full", STORED_GAMES)
        Database(stored)
        with (
            version_1_0(folder) as first,
            Server(f"sqlite:///{folder}/empty") as new,
            Server(stored) as old,
            Server(f"sqlite:///{folder}/coached") as other,
        ):
            released, empty, full, coached = map(Run, (first, new, old, other))
            # Taking turns spreads any drift of the machine over all of them.
            for _ in range(ROUNDS):
                for run in released, empty, full:
                    run.duel()
                coached.duel_beside_coaching()
            released.report("version 1.0", released)
            empty.report("empty database", released)
            full.report(f"{STORED_GAMES:,} games stored", released)
            coached.report("beside reviews and hints", released)


if __name__ == "__main__":
    main()
