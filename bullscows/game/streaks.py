"""Streaks: runs of days whose puzzles were solved in time."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date

from bullscows.game.daily import DAY
from bullscows.game.match import Match, Origin


def can_extend_streak(match: Match, today: date) -> bool:
    """Whether it is a puzzle that was begun on its day, which was no earlier than yesterday."""
    return match.origin is Origin.DAILY and match.day is not None and today <= match.day + DAY


def extends_streak(match: Match, finished: date) -> bool | None:
    """Whether it is such a puzzle, and was solved. None while it goes on."""
    if match.origin is Origin.DAILY and not match.game.over:
        return None
    return bool(match.game.winner) and can_extend_streak(match, finished)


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
