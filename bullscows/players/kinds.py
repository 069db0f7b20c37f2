"""The players by their kinds. Both are views of `AIS`, so a new AI is in them at once."""

from collections import ChainMap
from collections.abc import Mapping
from typing import Any

from bullscows.players.computer import AIS
from bullscows.players.fileplayer import FilePlayer
from bullscows.players.player import Codemaker, Guest, Human, Player

# What a duel can be set up with. A ChainMap lists its last map first.
DUELLISTS: Mapping[str, type[Player]] = ChainMap[str, Any](
    {FilePlayer.kind: FilePlayer}, AIS, {Human.kind: Human}
)
# What a stored game can hold.
KINDS: Mapping[str, type[Player]] = ChainMap[str, Any](
    {kind.kind: kind for kind in (Human, Guest, Codemaker, FilePlayer)}, AIS
)
