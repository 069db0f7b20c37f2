"""Measures many entries, each in a process of its own, so that none can stop the others."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from multiprocessing import get_context
from multiprocessing.connection import Connection
from typing import Any, TypeVar

from bullscows.arena.entries import EntryError, ais_in, enter
from bullscows.arena.measuring import Played, play_every_secret
from bullscows.arena.results import Measured
from bullscows.rules import Rules

T = TypeVar("T")


def players_in(argument: str, patience: float | None) -> list[str]:
    """The players that one argument stands for, or EntryError. A bare file may hold several."""
    if not argument.lower().endswith(".py"):
        return [argument]
    return list(_apart(patience, ais_in, argument))


def measure_apart(
    player: str, rules: Rules, seed: int, patience: float | None, report: Callable[[int], object]
) -> Measured:
    """One player's games, or the reason why there are none. Each game is reported as it ends."""
    name, games = player, []
    try:
        for news in _apart(patience, _name_and_games, player, rules, seed):
            if isinstance(news, Played):
                games.append(news)
                report(1)
            else:
                name = news
    except EntryError as error:
        return Measured(player, name, rules, error=str(error))
    return Measured(player, name, rules, games)


def _name_and_games(player: str, rules: Rules, seed: int) -> Iterator[str | Played]:
    entry = enter(player)
    yield entry.name
    yield from play_every_secret(entry.make(seed), rules)


def _apart(patience: float | None, job: Callable[..., Iterable[T]], *arguments: Any) -> Iterator[T]:
    """What a job yields in another process. It is ended if it is silent for that many seconds."""
    spawn = get_context("spawn")
    ours, theirs = spawn.Pipe(duplex=False)
    process = spawn.Process(target=_work, args=(theirs, job, arguments))
    with closing(theirs):
        process.start()
    try:
        while ours.poll(patience):
            if (news := ours.recv()) is None:
                process.join(1)  # Time to write out what it printed.
                return
            if isinstance(news, EntryError):
                process.join(1)
                raise news
            yield news
        raise EntryError(f"It finished no game in {patience:g} seconds, so it was stopped.")
    except (EOFError, BrokenPipeError):
        raise EntryError("It shut Python down.") from None
    finally:
        process.kill()
        process.join()
        ours.close()


def _work(parent: Connection, job: Callable[..., Iterable[Any]], arguments: tuple[Any]) -> None:
    """Send all that the job yields, and then None or its EntryError."""
    try:
        for news in job(*arguments):
            parent.send(news)
        parent.send(None)
    except EntryError as error:
        parent.send(error)
    except KeyboardInterrupt:
        pass  # Ctrl+C reaches the parent too, which says so.
