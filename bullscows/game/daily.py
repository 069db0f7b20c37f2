"""The daily puzzle: one classic solo game for each date, the same for all who share a key."""

import hmac
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo

from bullscows.game.game import Game
from bullscows.game.match import Match, Origin
from bullscows.players import Codemaker, Expert, Human
from bullscows.rules import CLASSIC

DAY = timedelta(days=1)
PAST_DAYS = 30
_GRACE = timedelta(hours=1)  # For a page that was opened just before midnight.
# Where a date begins first, and where it ends last.
_EARLIEST_ZONE, _LATEST_ZONE = timezone(timedelta(hours=14)), timezone(timedelta(hours=-12))


def now() -> datetime:
    """The present moment."""
    return datetime.now(UTC)


def today(zone: tzinfo = UTC) -> date:
    """The date in a player's time zone."""
    return now().astimezone(zone).date()


def until_tomorrow(zone: tzinfo) -> timedelta:
    """How long that date has left."""
    return datetime.combine(today(zone) + DAY, time(), zone) - now()


def id_of(day: date) -> str:
    """The id of a day's puzzle. Each player can hold only one game with it."""
    return f"daily-{day}"


def day_of(game_id: str) -> date | None:
    """The date of a game, if it is a daily puzzle."""
    try:
        day = date.fromisoformat(game_id.removeprefix("daily-"))
    except ValueError:
        return None
    return day if game_id == id_of(day) else None


def open_days() -> list[date]:
    """The two or three dates that it is, somewhere on Earth."""
    return sorted({today(_LATEST_ZONE), today(), today(_EARLIEST_ZONE)})


def can_start(day: date, zone: tzinfo) -> bool:
    """Whether it is the player's own date, or was until just now."""
    return day in open_days() and day in (today(zone), (now() - _GRACE).astimezone(zone).date())


def past_days(day: date) -> list[date]:
    """The earlier puzzles that can still be played on this date, the latest first."""
    return [day - DAY * back for back in range(1, PAST_DAYS + 1)]


def kept_days() -> list[date]:
    """The puzzles that cannot be deleted, since somewhere they could then be played again."""
    return [*open_days(), *past_days(open_days()[0])]


def puzzle(day: date, key: str, origin: Origin = Origin.DAILY) -> Match:
    """The day's game. Without the key, neither the source code nor other days give it away."""
    secret, seed = (
        int.from_bytes(hmac.digest(key.encode(), f"daily {part} {day}".encode(), "sha256")[:7])
        for part in ("secret", "seed")
    )
    game = Game.solo(Human(), Codemaker()).dealt(CLASSIC.codes[secret % len(CLASSIC.codes)])
    return Match(game, origin, day, seed=seed)


def experts_game(match: Match) -> Game:
    """How the Expert plays the same puzzle."""
    assert match.game.maker.secret is not None
    return Game.solo(Expert(match.seed), Codemaker()).dealt(match.game.maker.secret).advance()
