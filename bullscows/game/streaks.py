"""Streaks: runs of days whose puzzles were solved in time."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date

from bullscows.game.daily import DAY
from bullscows.game.match import Match, Origin


def extends_streak(match: Match, finished: date) -> bool | None:
    """Whether it is a puzzle begun on its day, and solved by the next. None while it goes on."""
    if match.origin is not Origin.DAILY or not (day := match.day):
        return False
    return bool(match.game.winner and finished <= day + DAY) if match.game.over else None


@dataclass(frozen=True)
class Streaks:
    """A player's streaks, in days."""

    current: int
    best: int
    lengths: Mapping[date, int]  # For each day in a run, the length of that run.

    @classmethod
    def of(cls, puzzles: Mapping[date, bool | None], today: date) -> "Streaks":
        """The streaks today. Each puzzle extends one, or does not, or is None while unfinished."""
        runs: list[list[date]] = []
        for day in sorted(day for day, extends in puzzles.items() if extends):
            if not runs or runs[-1][-1] != day - DAY:
                runs.append([])
            runs[-1].append(day)
        lengths = {day: len(run) for run in runs for day in run}
        last = today
        if puzzles.get(today) is None:  # It may yet be solved.
            last -= DAY
            if last in puzzles and puzzles[last] is None:  # So may yesterday's, being under way.
                last -= DAY
        return cls(lengths.get(last, 0), max(lengths.values(), default=0), lengths)
