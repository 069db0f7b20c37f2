"""Finds a player by what it is called: its kind in a form or a record, or its name in a log."""

from bullscows.players.ais import AIS
from bullscows.players.fileplayer import FilePlayer
from bullscows.players.player import Codemaker, Human, Player


class Guest(Player):
    """Someone known only from a log."""

    kind = "guest"
    name = "Guest"


class ReturningGuest(Guest):
    """The person, in a log of their own game."""

    is_you = True


def guest_called(name: str) -> Guest:
    """Whom a log means by a name. Ours call the person "Interactive Player", and others "You"."""
    return ReturningGuest() if name.casefold() in (Human.name.casefold(), "you") else Guest()


# What a duel can be set up with, in the order of the set-up page.
DUELLISTS: dict[str, type[Player]] = {Human.kind: Human, **AIS, FilePlayer.kind: FilePlayer}
PLAYERS: dict[str, type[Player]] = {**DUELLISTS, Guest.kind: Guest, Codemaker.kind: Codemaker}
