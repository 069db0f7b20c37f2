"""Seeded choices that need no state and come out the same on every version of Python."""

import secrets
from collections.abc import Iterable, Sequence
from hashlib import blake2b
from typing import TypeVar

T = TypeVar("T")


def new_seed() -> int:
    """A seed that nobody can guess."""
    return secrets.randbits(63)


def roll(seed: int, occasion: object) -> int:
    """A 64-bit number that looks random, and is fixed by the seed and the occasion."""
    return int.from_bytes(blake2b(f"{seed} {occasion}".encode(), digest_size=8).digest())


def pick(options: Sequence[T], seed: int, occasion: object) -> T:
    """One of the options, each as likely as any other."""
    return options[roll(seed, occasion) % len(options)]


def shuffled(items: Iterable[T], seed: int, occasion: str = "") -> list[T]:
    """The items in an order of the seed's choosing."""
    return sorted(items, key=lambda item: roll(seed, f"{occasion}{item}"))
