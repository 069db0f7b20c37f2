"""What a game's page shows around the boards, so that its templates only draw."""

from datetime import date
from typing import NamedTuple

from bullscows import coach
from bullscows.game import (
    Due,
    Game,
    HandScoring,
    Match,
    Mode,
    Origin,
    can_extend_streak,
    handscoring,
)
from bullscows.players import FilePlayer, GuessFile
from bullscows.rules import BINARY, CLASSIC, FIVE, REPEATS, THREE, Code, Score, score
from bullscows.web.shown import narration
from bullscows.web.shown.boards import Layout, board_layout, plays_itself

# A secret and a guess that scores both bulls and cows.
_EXAMPLES = {
    CLASSIC: ("4281", "1234"),
    BINARY: ("001100000", "011011111"),
    THREE: ("428", "124"),
    FIVE: ("42810", "12345"),
    REPEATS: ("4261", "1224"),
}


class Example(NamedTuple):
    """A scored guess that teaches the game."""

    secret: Code
    guess: Code
    score: Score


class Display(NamedTuple):
    """A match, as its page shows it."""

    title: str
    tags: list[str]  # What was chosen for it that its board does not show.
    due: str  # "secret", "guess", "score", "correction" or "nothing".
    waits_for: str | None  # The id of the attempt at the same code that must be finished first.
    layout: Layout
    is_watched: bool
    is_challenge: bool
    day: date | None
    today: date
    news: str
    tip: str
    notice: str
    dropped: str
    example: Example | None  # For a board that has no score on it yet.
    first_score: str  # In words, until the person has a second.
    cost_of_giving_up: str
    hints: list[coach.Hint]
    proofs: list[coach.Hint]  # From earlier turns.
    has_hint: bool
    asking: Code | None
    suspects: dict[int, Score]
    skipped: list[tuple[str, GuessFile]]  # Each file that was not read whole, and its side.


def display_of(match: Match, today: date, waits_for: str | None = None) -> Display:
    """How to show a match just now."""
    game, hints = match.game, coach.hints_taken(match)
    due, dropped = Due.NOTHING if waits_for else game.due, narration.dropped(game)
    files = [(s.name, s.player.file) for s in game.sides if isinstance(s.player, FilePlayer)]
    return Display(
        title=narration.title(match),
        tags=_tags(match),
        due=due.name.lower(),
        waits_for=waits_for,
        layout=board_layout(game, due),
        is_watched=plays_itself(game),
        is_challenge=bool(match.link),
        day=match.puzzle_day,
        today=today,
        news=narration.news(match),
        tip=_tip(match),
        notice="" if hints else _notice(game, dropped),
        dropped=dropped,
        example=None if hints else _example(game),
        first_score=_first_score(game),
        cost_of_giving_up=_cost_of_giving_up(match, today),
        hints=hints,
        proofs=coach.proofs_given(match),
        has_hint=coach.has_hint(match),
        asking=(game.by_hand or HandScoring()).asking,
        suspects=handscoring.suspect_scores(game),
        skipped=[(name, file) for name, file in files if file.skipped or file.cut_after],
    )


def _tags(match: Match) -> list[str]:
    game, day = match.game, match.day
    chosen = {
        narration.short_date(day) if day else "": day,
        game.guesser.name: game.mode is not Mode.DUEL and game.person is game.maker,
        "repeats": game.rules == REPEATS,
        "equal turns": game.equal_turns,
        "assisted": match.hints,
    }
    return [tag for tag in chosen if chosen[tag]]


def _example(game: Game) -> Example | None:
    if game.mover.board.clues or game.rules not in _EXAMPLES:
        return None
    secret, guess = _EXAMPLES[game.rules]
    return Example(secret, guess, score(secret, guess))


def _first_score(game: Game) -> str:
    clues = game.person.board.clues if game.person else ()
    return f"{clues[0].guess} scored {clues[0].score}." if len(clues) == 1 else ""


def _cost_of_giving_up(match: Match, today: date) -> str:
    if can_extend_streak(match, today):
        cost = "ends any streak" if match.day == today else "leaves that day out of your streak"
        return f"It shows the secret, and {cost}. There is no second try."
    if match.puzzle_day:
        return "It shows the secret, and counts as a loss. There is no second try."
    return {
        Origin.PLAYED: "It shows the secret, and counts as a loss.",
        Origin.CHALLENGE: "It shows the secret, and your friends see that you gave up.",
    }.get(match.origin, "It shows the secret, and ends the game.")


def _tip(match: Match) -> str:
    if match.origin is Origin.PRACTICE:
        return "The secret is drawn afresh. Any code that fits may be it, even the old one."
    if match.sender and match.origin is Origin.KNOWN_SECRET:
        return "You sent this code, so the game will not count."
    if match.origin is Origin.SECOND_ATTEMPT:
        return "You also played this code on another device, and that is the attempt that counts."
    return ""


def _notice(game: Game, dropped: str) -> str:
    if game.on_last_reply:
        return "Your code is broken. Find theirs now to draw."
    if game.due is Due.SCORE and game.maker.secret and not dropped:
        return f"Every score so far is right for {game.maker.secret}."
    return dropped
