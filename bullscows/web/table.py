"""What a game's page shows around the boards, so that its templates only draw."""

from datetime import date
from typing import NamedTuple

from bullscows import coach
from bullscows.game import Due, Game, HandScoring, Match, Mode, Origin, daily, handscoring
from bullscows.players import FilePlayer, GuessFile
from bullscows.rules import REPEATS, Code, Score
from bullscows.web import narration
from bullscows.web.boards import Layout, board_layout, plays_itself
from bullscows.web.session import zone


class Table(NamedTuple):
    """A match, as its page shows it."""

    title: str
    tags: list[str]  # What was chosen for it that its board does not show.
    due: str  # "secret", "guess", "score", "correction" or "nothing".
    layout: Layout
    is_watched: bool
    is_challenge: bool
    day: date | None
    today: date
    news: str
    tip: str
    notice: str
    dropped: str
    hints: list[coach.Hint]
    has_hint: bool
    asking: Code | None
    suspects: dict[int, Score]
    skipped: list[tuple[str, GuessFile]]  # Each file with lines that were skipped, and its side.


def table_of(match: Match) -> Table:
    """How to show a match just now."""
    game, hints = match.game, coach.hints_taken(match)
    dropped = narration.dropped(game)
    files = [(s.name, s.player.file) for s in game.sides if isinstance(s.player, FilePlayer)]
    return Table(
        title=narration.title(match),
        tags=_tags(match),
        due=game.due.name.lower(),
        layout=board_layout(game),
        is_watched=plays_itself(game),
        is_challenge=match.origin is Origin.CHALLENGE,
        day=match.day,
        today=daily.today(zone()),
        news=narration.news(match),
        tip=_tip(match),
        notice="" if hints else _notice(game, dropped),
        dropped=dropped,
        hints=hints,
        has_hint=coach.has_hint(match),
        asking=(game.by_hand or HandScoring()).asking,
        suspects=handscoring.suspect_scores(game),
        skipped=[(name, file) for name, file in files if file.skipped],
    )


def _tags(match: Match) -> list[str]:
    game, day = match.game, match.day
    chosen = {
        f"{day.day} {day:%b}" if day else "": day,
        game.guesser.name: game.mode is not Mode.DUEL and game.person is game.maker,
        "repeats": game.rules == REPEATS,
        "equal turns": game.equal_turns,
        "assisted": match.hints,
    }
    return [tag for tag in chosen if chosen[tag]]


def _tip(match: Match) -> str:
    rules = match.game.rules
    if match.origin is Origin.PRACTICE:
        return "The secret is drawn afresh. Any code that fits may be it, even the old one."
    if match.sender and match.origin is Origin.KNOWN_SECRET:
        return "You sent this code, so the game will not count."
    if match.origin is Origin.SECOND_ATTEMPT:
        return "You met this code on another device first, so it will not count."
    if match.sender and match.game.turn == 1:
        return f"Find the code: {rules.description}.{' They may repeat.' if rules.repeats else ''}"
    return ""


def _notice(game: Game, dropped: str) -> str:
    if game.on_last_reply:
        return "Your code is broken. Find theirs now to draw."
    if game.due is Due.SCORE and game.maker.secret and not dropped:
        return f"Every score so far is right for {game.maker.secret}."
    return dropped
