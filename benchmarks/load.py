"""Thirty pupils duel Hard at once over loopback, on an empty database and on a full one."""

import tempfile
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from statistics import median, quantiles
from time import perf_counter
from typing import TypeVar

import psutil

from benchmarks.client import Pupil
from benchmarks.databases import format_1
from bullscows.storage import Database
from tests.support.servers import Server

PUPILS = 30
ROUNDS = 5
DUELS_EACH_ROUND = 8
STORED_GAMES = 100_000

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

    def report(self, name: str, yardstick: "Run") -> None:
        cpu = median(self.cpu_per_move)
        memory = sum(process.memory_info().rss for process in self._processes())
        print(
            f"{name}: {len(self.latencies) / self.seconds:.0f} moves/s, "
            f"median {median(self.latencies) * 1e3:.0f} ms, "
            f"99th percentile {quantiles(self.latencies, n=100)[-1] * 1e3:.0f} ms, "
            f"{memory / 1e6:.0f} MB, {self.lost} of {len(self.latencies)} moves lost, "
            f"CPU {cpu * 1e6:.0f} us a move, "
            f"{cpu / median(yardstick.cpu_per_move):.2f} x the empty database"
        )

    def _pupils(self) -> list[Pupil]:
        return [Pupil(self.server.port) for _ in range(PUPILS)]


def at_once(pupils: Sequence[Pupil], task: Callable[[Pupil], T]) -> list[T]:
    with ThreadPoolExecutor(len(pupils)) as pool:
        return list(pool.map(task, pupils))


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        stored = format_1(f"{folder}/full", STORED_GAMES)
        Database(stored).set_up()
        with Server(f"sqlite:///{folder}/empty") as new, Server(stored) as old:
            empty, full = Run(new), Run(old)
            # Taking turns spreads any drift of the machine over both.
            for _ in range(ROUNDS):
                empty.duel()
                full.duel()
            empty.report("empty database", empty)
            full.report(f"{STORED_GAMES:,} games stored", empty)


if __name__ == "__main__":
    main()
