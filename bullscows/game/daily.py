"""The daily puzzle: one classic solo game a day, the same for everyone who shares a key."""

import hmac
from collections.abc import Mapping
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta

from bullscows.game.game import Game, Origin
from bullscows.players import Codemaker, Expert, Human, guesses_needed
from bullscows.rules import CLASSIC


def today() -> date:
    """The day changes at midnight UTC, so that every server and player agrees on it."""
    return datetime.now(UTC).date()


def puzzle(day: date, key: str) -> Game:
    """The day's game. Without the key, neither the source code nor other days give it away."""
    secret, seed = (
        int.from_bytes(hmac.digest(key.encode(), f"daily {part} {day}".encode(), "sha256")[:7])
        for part in ("secret", "seed")
    )
    game = Game.solo(Human(), Codemaker()).dealt(CLASSIC.codes[secret % len(CLASSIC.codes)])
    return replace(game, seed=seed, origin=Origin.DAILY, day=day)


def share_text(game: Game) -> str:
    """A finished puzzle in a few lines that show the scores, and no digit of any guess."""
    board, rules, secret = game.sides[0].board, game.rules, game.makers[0].secret
    assert secret is not None
    result = f"{len(board.clues) if board.solved else 'X'}/{rules.turns}"
    return "\n".join(
        [
            f"Bulls & Cows {game.day}: {result}{', assisted' if game.hints else ''}",
            *(
                ("🐂" * bulls + "🐄" * cows).ljust(rules.length, "⬜")
                for _, (bulls, cows) in board.clues
            ),
            f"The Expert: {guesses_needed(Expert(game.seed), secret)}/{rules.turns}",
        ]
    )


def streak(puzzles: Mapping[date, Game], day: date) -> int:
    """The run of solved days that ends on this day, or on the one before if this is unsolved."""
    solved = {played for played, game in puzzles.items() if game.winner}
    last = day if day in solved else day - timedelta(days=1)
    length = 0
    while last - timedelta(days=length) in solved:
        length += 1
    return length
