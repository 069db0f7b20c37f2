"""What an entry's process is asked to do, and what it answers."""

from dataclasses import dataclass, field
from typing import NamedTuple

from bullscows.arena.measuring import Played


class EntryError(Exception):
    """An AI cannot be entered, or cannot go on. The message is short, and names the cause."""


class Job(NamedTuple):
    """Every secret for one entry, or its half of some duels."""

    entry: str  # As the command was given it.
    rules: str
    seed: int
    duels: int = 0
    role: str = ""  # In duels: "one" or "other".


@dataclass
class Progress:
    """How far a job has come. A file that holds several AIs ends at once, and lists them."""

    entries: list[str]
    name: str = ""
    finished: int = 0
    doing: str = ""  # What to tell its author if it hangs now.
    ended: bool = False
    games: list[Played] = field(default_factory=list)
    error: str = ""
