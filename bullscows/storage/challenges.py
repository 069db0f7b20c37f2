"""Challenge links. A link is a random id, so it holds nothing that could give its code away."""

import re
import secrets
import time
from dataclasses import dataclass, replace
from string import ascii_lowercase
from typing import Any

import sqlalchemy as sql

from bullscows.game import Attempt, Match, Origin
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

    def add(self, game: Match, passed_on: str | None = None) -> str:
        """Keep the game that friends are to play, and return its link.

        If the code came from another link, whoever sent that one knows it too.
        """
        link = "".join(secrets.choice(ascii_lowercase) for _ in range(_LETTERS))
        earlier = self._row(passed_on) if passed_on else None
        senders = f"{self.player} {earlier.senders}" if earlier else self.player
        row = {"id": link, "senders": senders, "record": write_record(game), "created": time.time()}
        with self.database.transaction() as connection:
            connection.execute(sql.insert(challenges), row)
        return link

    def load(self, link: str) -> Match:
        """The game as it was sent."""
        return read_record(self._existing_row(link).record)

    def attempt(self, link: str) -> Match:
        """The game for this player to start. If they have sent its code, it does not count."""
        row = self._existing_row(link)
        game, senders = read_record(row.record), row.senders.split()
        if senders[:1] == [self.player]:
            game = replace(game, sender=Attempt())  # There is no friend to race.
        return replace(game, origin=Origin.KNOWN_SECRET) if self.player in senders else game

    def exists(self, link: str) -> bool:
        """Whether the link still works."""
        return self._row(link) is not None

    def _existing_row(self, link: str) -> Any:
        if not (row := self._row(link)):
            raise UnknownChallengeError(link)
        return row

    def _row(self, link: str) -> Any:
        if not _LINK.fullmatch(link):
            return None
        with self.database.transaction() as connection:
            return connection.execute(sql.select(challenges).where(challenges.c.id == link)).first()
