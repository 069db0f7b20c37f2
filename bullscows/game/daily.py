"""The daily puzzle: one classic solo game for each date, the same for all who share a key."""

import hmac
from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo

from bullscows.game.game import Game, Origin
from bullscows.players import Codemaker, Expert, Human, guesses_needed
from bullscows.rules import CLASSIC

DAY = timedelta(days=1)
# Where a date begins first, and where it ends last.
EARLIEST_ZONE, LATEST_ZONE = timezone(timedelta(hours=14)), timezone(timedelta(hours=-12))


def now() -> datetime:
    """The present moment."""
    return datetime.now(UTC)


def today(zone: tzinfo = UTC) -> date:
    """The date in a player's time zone."""
    return now().astimezone(zone).date()


def until_tomorrow(zone: tzinfo) -> timedelta:
    """How long that date has left."""
    return datetime.combine(today(zone) + DAY, time(), zone) - now()


def is_open(day: date) -> bool:
    """Whether a puzzle can be started: it can for as long as it is that date anywhere on Earth."""
    return today(LATEST_ZONE) <= day <= today(EARLIEST_ZONE)


def puzzle(day: date, key: str) -> Game:
    """The day's game. Without the key, neither the source code nor other days give it away."""
    secret, seed = (
        int.from_bytes(hmac.digest(key.encode(), f"daily {part} {day}".encode(), "sha256")[:7])
        for part in ("secret", "seed")
    )
    game = Game.solo(Human(), Codemaker()).dealt(CLASSIC.codes[secret % len(CLASSIC.codes)])
    return replace(game, seed=seed, origin=Origin.DAILY, day=day)


def extends_streak(game: Game, finished: date) -> bool:
    """Whether it is a puzzle that was solved on its own day or the next."""
    return game.day is not None and game.winner is not None and finished <= game.day + DAY


def results(game: Game) -> tuple[str, str]:
    """The person's result and the Expert's on a finished puzzle, such as "X/7" and "5/7"."""
    board, turns, secret = game.sides[0].board, game.rules.turns, game.makers[0].secret
    assert secret is not None
    mine = len(board.clues) if board.solved else "X"
    return f"{mine}/{turns}", f"{guesses_needed(Expert(game.seed), secret)}/{turns}"


def share_text(game: Game, address: str) -> str:
    """A finished puzzle in a few lines that show the scores, and no digit of any guess."""
    mine, experts = results(game)
    heading = f"Bulls & Cows {game.day}: {mine}{', assisted' if game.hints else ''}"
    rows = [
        ("🐂" * bulls + "🐄" * cows).ljust(game.rules.length, "⬜")
        for _, (bulls, cows) in game.sides[0].board.clues
    ]
    return "\n".join([heading, *rows, f"The Expert: {experts}", address])


@dataclass(frozen=True)
class Streaks:
    """Runs of days whose puzzles were solved in time."""

    current: int
    best: int
    lengths: Mapping[date, int]  # For each day in a run, the length of that run.


def streaks(puzzles: Mapping[date, bool | None], day: date) -> Streaks:
    """The streaks on a day. Each puzzle extends a streak, or does not, or is None if unfinished."""
    runs: list[list[date]] = []
    for solved in sorted(filter(puzzles.__getitem__, puzzles)):
        if not runs or runs[-1][-1] != solved - DAY:
            runs.append([])
        runs[-1].append(solved)
    lengths = {solved: len(run) for run in runs for solved in run}
    # Today's puzzle may yet be played, and yesterday's be finished if it is under way.
    decided = max((played for played in puzzles if puzzles[played] is not None), default=date.min)
    under_way = puzzles.get(day - DAY, False) is None
    last = max(decided, day - DAY - under_way * DAY)
    return Streaks(lengths.get(last, 0), max(lengths.values(), default=0), lengths)
