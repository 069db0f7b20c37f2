"""The players by their kinds, which is what forms, commands and stored games call them."""

from collections.abc import Iterator

from bullscows.players.ais import AIS
from bullscows.players.computer import Computer
from bullscows.players.fileplayer import FilePlayer
from bullscows.players.player import Codemaker, Guest, Human, Player


def offered_ais() -> dict[str, type[Computer]]:
    """Our AIs, and then any that the running program has defined with a kind of its own."""
    offered = dict(AIS)
    for ai in _with_subclasses(Computer.__subclasses__()):
        if ai.is_offered:
            offered.setdefault(ai.kind, ai)
    return offered


def _with_subclasses(ais: list[type[Computer]]) -> Iterator[type[Computer]]:
    for ai in ais:
        yield ai
        yield from _with_subclasses(ai.__subclasses__())


def duellists() -> dict[str, type[Player]]:
    """What a duel can be set up with, in the order of the set-up page."""
    return {Human.kind: Human, **offered_ais(), FilePlayer.kind: FilePlayer}


def player_of(kind: str) -> type[Player]:
    """The class of a stored game's player, or KeyError."""
    return {**duellists(), Guest.kind: Guest, Codemaker.kind: Codemaker}[kind]
