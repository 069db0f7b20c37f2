"""One player's history. Only the games that a page lists are read from their records."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date
from math import ceil
from typing import Any

import sqlalchemy as sql

from bullscows.game import Match, Origin, Result
from bullscows.players import AIS
from bullscows.rules import CLASSIC
from bullscows.storage.database import AsBrowser
from bullscows.storage.games import SAVED, Games, SavedGame, saved_game
from bullscows.storage.merging import PRECEDENCE
from bullscows.storage.record import UnreadableGameError
from bullscows.storage.tables import (
    COUNTED,
    FIGURES,
    IS_PUZZLE,
    OWNED,
    OWNER,
    UNFINISHED,
    games,
    owner_for,
)

RUN_LENGTH = 20  # The games in one row of the table of progress.
_RECENT = 20  # How many games the home page looks back over.

_RESUMABLE = UNFINISHED & games.c.rules.is_not(None)  # A damaged game may have no summary.
_NEWEST_FIRST = games.c.created.desc(), games.c.id.desc()
_ALONE = COUNTED & (games.c.rules == CLASSIC.name) & ~games.c.assisted & games.c.rival.is_(None)


@dataclass
class Figures:
    """Counts over some of the person's finished games."""

    games: int = 0
    found_on: Counter[int] = field(default_factory=Counter)  # Turn 0 has the codes missed.
    against: dict[str, Counter[Result]] = field(default_factory=lambda: defaultdict(Counter))

    @property
    def cut_short(self) -> int:
        """The duels that the opponent won while the person still had turns left."""
        return self.games - self.found_on.total()


class History(AsBrowser):
    """The queries behind the history and the home page."""

    def count(self, unfinished: bool = False) -> int:
        """How many games there are, or how many are unfinished."""
        return int(self.rows(sql.select(sql.func.count()).where(_listed(unfinished)))[0][0])

    def newest(
        self, limit: int, offset: int = 0, unfinished: bool = False
    ) -> dict[str, SavedGame | None]:
        """Some of those games by id, newest first. A damaged one is None."""
        query = SAVED.where(_listed(unfinished)).order_by(*_NEWEST_FIRST)
        return {row.id: _if_readable(row) for row in self.rows(query.limit(limit).offset(offset))}

    def game(self, game_id: str) -> SavedGame | None:
        """One game, if it has been begun and can be read."""
        try:
            return Games(self.database, self.browser).load(game_id)
        except UnreadableGameError:
            return None

    def to_resume(self) -> SavedGame | None:
        """The newest unfinished game that is no daily puzzle, and no second attempt."""
        query = SAVED.where(OWNED, _RESUMABLE, ~IS_PUZZLE).order_by(*_NEWEST_FIRST)
        recent = self._readable(query.limit(_RECENT))
        return next((one for one in recent if one.match.origin is not Origin.SECOND_ATTEMPT), None)

    def waited_for(self, match: Match) -> SavedGame | None:
        """The open attempt that a second one must wait for, lest it give the secret away.

        Attempts at one puzzle or challenge have the same seed.
        """
        if match.origin is not Origin.SECOND_ATTEMPT or match.game.over:
            return None
        attempts = SAVED.where(OWNED, UNFINISHED, IS_PUZZLE | games.c.link.is_not(None))
        return next((one for one in self._readable(attempts) if one.match.seed == match.seed), None)

    def last_duel(self) -> tuple[str, str] | None:
        """The AI and the rules of the person's newest duel, if it is among their recent games."""
        query = sql.select(*games.c["rival", "rules"]).where(OWNED).order_by(*_NEWEST_FIRST)
        recent = self.rows(query.limit(_RECENT))
        return next(((rival, rules) for rival, rules in recent if rival in AIS), None)

    def progress(self) -> tuple[list[int], list[int]]:
        """The last classic games that ended alone and without hints, and about as many before.

        Each is the guess that found the code, or 0.
        """
        query = sql.select(games.c.found_on).where(OWNED, _ALONE).order_by(games.c.updated.desc())
        found_on = [turn for (turn,) in self.rows(query.limit(2 * RUN_LENGTH))]
        cut = ceil(len(found_on) / 2) if len(found_on) > RUN_LENGTH else RUN_LENGTH
        return found_on[:cut], found_on[cut:]

    def figures(self) -> dict[tuple[str, bool], Figures]:
        """The figures for each set of rules, with the assisted games apart."""
        query = sql.select(*FIGURES, sql.func.count()).where(OWNED, COUNTED)
        figures: dict[tuple[str, bool], Figures] = defaultdict(Figures)
        for rules, assisted, rival, found_on, result, count in self.rows(query.group_by(*FIGURES)):
            these = figures[rules, assisted]
            these.games += count
            if found_on is not None:
                these.found_on[found_on] += count
            if rival:
                these.against[rival][result] += count
        return dict(figures)

    def puzzles(self, adding: str | None = None) -> dict[date, bool | None]:
        """For each daily puzzle begun, whether it extends a streak, or None while it yet may.

        Given another browser's id, they are the puzzles as adding its games would leave them.
        """
        is_owned = games.c.owner.in_([OWNER, owner_for(adding)]) if adding else OWNED
        query = sql.select(*games.c["day", "in_streak"]).where(is_owned, IS_PUZZLE)
        puzzles: dict[date, bool | None] = {}
        for day, in_streak in self.rows(query.order_by(*PRECEDENCE)):
            with suppress(TypeError, ValueError):  # A damaged row must not hide the others.
                puzzles.setdefault(date.fromisoformat(day), in_streak)
        return puzzles

    def puzzles_found_on(self) -> Counter[int]:
        """How many puzzles were solved on each guess. Turn 0 has those that were lost."""
        query = sql.select(games.c.found_on, sql.func.count()).group_by(games.c.found_on)
        return Counter(dict(self.rows(query.where(OWNED, IS_PUZZLE, ~UNFINISHED))))

    def found_since(self, first: date) -> dict[str, int | None]:
        """The guess that solved each puzzle from this date on: 0 for a miss, None if unfinished."""
        query = sql.select(*games.c["day", "found_on"])
        return dict(self.rows(query.where(OWNED, games.c.day >= first.isoformat())))

    def _readable(self, query: sql.Executable) -> Iterator[SavedGame]:
        return filter(None, map(_if_readable, self.rows(query)))


def _listed(unfinished: bool) -> sql.ColumnElement[bool]:
    return OWNED & _RESUMABLE if unfinished else OWNED


def _if_readable(row: Any) -> SavedGame | None:
    try:
        return saved_game(row)
    except UnreadableGameError:
        return None
