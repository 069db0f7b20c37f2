"""One player's history, from the summary columns alone."""

from collections import Counter, defaultdict
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date, datetime
from typing import Any, NamedTuple

import msgspec
import sqlalchemy as sql

from bullscows.game import Result
from bullscows.players import AIS
from bullscows.rules import CLASSIC
from bullscows.storage.database import Database
from bullscows.storage.games import SWAP
from bullscows.storage.record import UnreadableGameError, read_record
from bullscows.storage.summary import Summary
from bullscows.storage.tables import FIGURES, OWNER, games, moment

RUN_LENGTH = 20

_ENTRIES = sql.select(*(column for column in games.columns if column.name != "record"))
_OWNED = games.c.owner == OWNER
_UNFINISHED = games.c.result.is_(None) & games.c.mode.is_not(None)
_UNSUMMARISED = games.c.summarised.is_distinct_from(games.c.version)
_DAILY = games.c.day.is_not(None)
_COUNTED = games.c.counted == sql.true()
_ALONE = _COUNTED & (games.c.rules == CLASSIC.name) & ~games.c.assisted & games.c.rival.is_(None)
# Version 1.0 stored a daily puzzle as soon as it was looked at.
_BEGUN = ~(_DAILY & _UNFINISHED & (games.c.turn == 1) & ~games.c.assisted)


class Entry(NamedTuple):
    """A game in the list. A damaged one has only its id."""

    id: str
    created: datetime | None = None
    summary: Summary | None = None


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


class History:
    """The queries behind the history page."""

    def __init__(self, database: Database, player: str) -> None:
        self._database, self._player = database, player
        self._summarise_the_rest()

    def count(self, unfinished: bool = False) -> int:
        """How many games there are, or how many are unfinished."""
        query = sql.select(sql.func.count()).where(_listed(unfinished))
        return int(self._rows(query)[0][0])

    def newest(self, limit: int, offset: int = 0, unfinished: bool = False) -> list[Entry]:
        """Some of those games, newest first."""
        query = _ENTRIES.where(_listed(unfinished))
        query = query.order_by(games.c.created.desc(), games.c.id).limit(limit).offset(offset)
        return list(map(_entry, self._rows(query)))

    def to_resume(self) -> Entry | None:
        """The newest unfinished game that is no daily puzzle."""
        query = _ENTRIES.where(_OWNED, _UNFINISHED, ~_DAILY).order_by(games.c.created.desc())
        return next(map(_entry, self._rows(query.limit(1))), None)

    def last_duel(self) -> Summary | None:
        """The person's newest duel against an AI, if it is among their recent games."""
        recent = (entry.summary for entry in self.newest(RUN_LENGTH))
        return next((game for game in recent if game and game.person and game.rival in AIS), None)

    def entry(self, game_id: str) -> Entry | None:
        """One game, if it has been begun."""
        rows = self._rows(_ENTRIES.where(_OWNED, _BEGUN, games.c.id == game_id))
        return _entry(rows[0]) if rows else None

    def progress(self) -> tuple[list[int], list[int]]:
        """The last classic games that ended alone and without hints, and those before them.

        Each is the guess that found the code, or 0.
        """
        query = sql.select(games.c.found_on).where(_OWNED, _ALONE).order_by(games.c.updated.desc())
        found_on = [turn for (turn,) in self._rows(query.limit(2 * RUN_LENGTH))]
        return found_on[:RUN_LENGTH], found_on[RUN_LENGTH:]

    def figures(self) -> dict[tuple[str, bool], Figures]:
        """The figures for each set of rules, with the assisted games apart."""
        query = sql.select(*FIGURES, sql.func.count()).where(_OWNED, _COUNTED)
        figures: dict[tuple[str, bool], Figures] = defaultdict(Figures)
        for _, rules, assisted, rival, result, found_on, count in self._rows(
            query.group_by(*FIGURES)
        ):
            these = figures[rules, assisted]
            these.games += count
            if found_on is not None:
                these.found_on[found_on] += count
            if rival:
                these.against[rival][result] += count
        return dict(figures)

    def puzzles(self) -> dict[date, bool | None]:
        """For each daily puzzle begun, whether it extends a streak. None while it is unfinished."""
        query = sql.select(*games.c["day", "result", "in_streak"]).where(_OWNED, _DAILY, _BEGUN)
        puzzles = {}
        for day, result, in_streak in self._rows(query):
            with suppress(TypeError, ValueError):  # A damaged row must not hide the others.
                puzzles[date.fromisoformat(day)] = in_streak if result else None
        return puzzles

    def _summarise_the_rest(self) -> None:
        """Games that an older version saved have no summary, or not all of one."""
        summaries, lacking = [], sql.select(games.c.id).where(_OWNED, _UNSUMMARISED).correlate(None)
        for row in self._rows(sql.select(games).where(_OWNED, games.c.id.in_(lacking))):
            moved = moment(row.updated) or datetime.max  # In UTC, as version 1.0's days were.
            with suppress(UnreadableGameError):  # A damaged row is left as it is.
                summary = vars(Summary.of(read_record(row.record, row.id), moved.date()))
                if row.result:  # It was judged by the player's own date, which is not kept.
                    summary |= {"in_streak": row.in_streak}
                naming = {"player": self._player, "game": row.id, "expected": row.version}
                summaries.append(summary | naming | {"summarised": row.version})
        if summaries:
            with self._database.transaction(alone=True) as connection:
                connection.execute(SWAP, summaries)

    def _rows(self, query: sql.Executable) -> list[Any]:
        return self._database.rows(query, player=self._player)


def _listed(unfinished: bool) -> sql.ColumnElement[bool]:
    return sql.and_(_OWNED, _UNFINISHED, _BEGUN) if unfinished else sql.and_(_OWNED)


def _entry(row: Any) -> Entry:
    with suppress(msgspec.ValidationError):
        if created := moment(row.created):
            return Entry(row.id, created, msgspec.convert(row, Summary, from_attributes=True))
    return Entry(row.id)
