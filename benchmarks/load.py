"""Thirty pupils duel Hard at once over loopback, beside a bare Flask page on the same server."""

import secrets
import sqlite3
import sys
import tempfile
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass, field
from statistics import median, quantiles
from threading import Event
from time import perf_counter, time
from typing import TypeVar

import psutil

from benchmarks.client import Pupil
from bullscows import Hard
from bullscows.game.game import Game
from bullscows.storage.record import write_record
from bullscows.storage.store import Store
from tests.support.servers import PROJECT, Server

PUPILS = 30
ROUNDS = 5
DUELS_EACH_ROUND = 8
STORED_GAMES = 100_000

T = TypeVar("T")


@dataclass
class Run:
    """What one server did over all rounds."""

    server: Server
    cpu_per_request: list[float] = field(default_factory=list)
    latencies: list[float] = field(default_factory=list)
    seconds: float = 0
    lost: int = 0

    def cpu(self) -> float:
        return sum(psutil.Process(self.server.process.pid).cpu_times()[:2])

    def greet(self) -> None:
        """One round of requests for the bare page."""
        pupils, each, before = self._pupils(), 300, self.cpu()
        at_once(pupils, lambda pupil: [pupil.visit("/") for _ in range(each)])
        self.cpu_per_request.append((self.cpu() - before) / (PUPILS * each))

    def duel(self) -> None:
        """One round of duels. Only the moves and the pages after them are measured."""
        pupils = self._pupils()
        at_once(pupils, lambda pupil: pupil.set_up(DUELS_EACH_ROUND))
        before, started = self.cpu(), perf_counter()
        latencies = [seconds for moves in at_once(pupils, Pupil.play) for seconds in moves]
        self.seconds += perf_counter() - started
        self.cpu_per_request.append((self.cpu() - before) / (2 * len(latencies)))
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
        cpu = median(self.cpu_per_request)
        memory = psutil.Process(self.server.process.pid).memory_info().rss
        print(
            f"{name}: {len(self.latencies) / self.seconds:.0f} moves/s, "
            f"median {median(self.latencies) * 1e3:.0f} ms, "
            f"99th percentile {quantiles(self.latencies, n=100)[-1] * 1e3:.0f} ms, "
            f"{memory / 1e6:.0f} MB, {self.lost} of {len(self.latencies)} moves lost, "
            f"CPU {cpu * 1e6:.0f} us a request, "
            f"{cpu / median(yardstick.cpu_per_request):.2f} x hello"
        )

    def _pupils(self) -> list[Pupil]:
        return [Pupil(self.server.port) for _ in range(PUPILS)]


def at_once(pupils: Sequence[Pupil], task: Callable[[Pupil], T]) -> list[T]:
    with ThreadPoolExecutor(len(pupils)) as pool:
        return list(pool.map(task, pupils))


def fill(path: str) -> None:
    """Store many finished games, each under an owner of its own."""
    Store(f"sqlite:///{path}").close()
    record = write_record(Game.duel(Hard(), Hard()).advance())
    rows = ((secrets.token_hex(16), "g", 1, record, time(), time()) for _ in range(STORED_GAMES))
    with closing(sqlite3.connect(path)) as database, database:
        database.executemany("INSERT INTO games VALUES (?, ?, ?, ?, ?, ?)", rows)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        fill(f"{folder}/full")
        with (
            Server("", [sys.executable, "-m", "benchmarks.hello", "{port}"], PROJECT) as bare,
            Server(f"sqlite:///{folder}/empty") as new,
            Server(f"sqlite:///{folder}/full") as old,
            Server(f"sqlite:///{folder}/coached") as other,
        ):
            hello, empty, full, coached = map(Run, (bare, new, old, other))
            # Taking turns spreads any drift of the machine over all of them.
            for _ in range(ROUNDS):
                hello.greet()
                empty.duel()
                full.duel()
                coached.duel_beside_coaching()
            print(f"hello: CPU {median(hello.cpu_per_request) * 1e6:.0f} us a request")
            empty.report("empty database", hello)
            full.report(f"{STORED_GAMES:,} games stored", hello)
            coached.report("beside reviews and hints", hello)


if __name__ == "__main__":
    main()
