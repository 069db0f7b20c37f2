"""The daily puzzle: one classic solo game for each date, the same for all who share a key."""

import hmac
from dataclasses import replace
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo

from bullscows.game.game import Game, Origin
from bullscows.players import Codemaker, Human
from bullscows.rules import CLASSIC

DAY = timedelta(days=1)
_GRACE = timedelta(hours=1)  # For a page that was opened just before midnight.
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
    """Whether it is that date anywhere on Earth."""
    return today(LATEST_ZONE) <= day <= today(EARLIEST_ZONE)


def can_start(day: date, zone: tzinfo | None) -> bool:
    """Whether a puzzle is open, and not a day that the player is known to have missed."""
    return is_open(day) and (zone is None or day >= (now() - _GRACE).astimezone(zone).date())


def puzzle(day: date, key: str) -> Game:
    """The day's game. Without the key, neither the source code nor other days give it away."""
    secret, seed = (
        int.from_bytes(hmac.digest(key.encode(), f"daily {part} {day}".encode(), "sha256")[:7])
        for part in ("secret", "seed")
    )
    game = Game.solo(Human(), Codemaker()).dealt(CLASSIC.codes[secret % len(CLASSIC.codes)])
    return replace(game, seed=seed, origin=Origin.DAILY, day=day)
