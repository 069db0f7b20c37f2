"""The players by their kinds, which is what forms, commands and stored games call them."""

from bullscows.players.ais import AIS
from bullscows.players.fileplayer import FilePlayer
from bullscows.players.player import Codemaker, Guest, Human, Player

# What a duel can be set up with, in the order of the set-up page.
DUELLISTS: dict[str, type[Player]] = {Human.kind: Human, **AIS, FilePlayer.kind: FilePlayer}
PLAYERS: dict[str, type[Player]] = {**DUELLISTS, Guest.kind: Guest, Codemaker.kind: Codemaker}
