"""Challenge links. A link is a random id, so it holds nothing that could give its code away."""

import re
import secrets
import time
from dataclasses import dataclass, replace
from string import ascii_lowercase

import sqlalchemy as sql

from bullscows.game import Game, Origin
from bullscows.storage.database import Database
from bullscows.storage.record import read_record, write_record
from bullscows.storage.tables import challenges

_LETTERS = 12  # 56 bits. It has no digits, so that nobody takes a part of it for a code.
_LINK = re.compile(f"[a-z]{{{_LETTERS}}}")


class UnknownChallengeError(Exception):
    """No challenge has this link."""


@dataclass(frozen=True)
class Challenges:
    """Everyone's challenges, as one player sees them."""

    database: Database
    player: str

    def add(self, game: Game) -> str:
        """Keep the game that friends are to play, and return its link's id."""
        link = "".join(secrets.choice(ascii_lowercase) for _ in range(_LETTERS))
        row = {"id": link, "owner": self.player, "record": write_record(game)}
        with self.database.transaction() as connection:
            connection.execute(sql.insert(challenges), row | {"created": time.time()})
        return link

    def load(self, link: str) -> Game:
        """The game before its first guess. To its own sender, the secret is known."""
        if not _LINK.fullmatch(link):
            raise UnknownChallengeError(link)
        query = sql.select(*challenges.c["owner", "record"]).where(challenges.c.id == link)
        with self.database.transaction() as connection:
            row = connection.execute(query).first()
        if row is None:
            raise UnknownChallengeError(link)
        game = read_record(row.record)
        return replace(game, origin=Origin.KNOWN_SECRET) if row.owner == self.player else game

    def exists(self, link: str) -> bool:
        """Whether the link still works."""
        with self.database.transaction() as connection:
            return bool(connection.scalar(sql.select(sql.exists().where(challenges.c.id == link))))
