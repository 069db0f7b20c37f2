"""The card that ends a game: what happened, and what may follow."""

from typing import NamedTuple

from flask import url_for

from bullscows import coach
from bullscows.game import Game, Match, Mode, Origin, Result, Side, Streaks, challenge, daily
from bullscows.players import Expert, FilePlayer, guesses_needed
from bullscows.rules import BINARY
from bullscows.storage import SavedGame
from bullscows.web import narration, sharing
from bullscows.web.session import session, zone
from bullscows.web.standings import Standings, standings_of


class Action(NamedTuple):
    """A link, or with a field, the button of a form."""

    label: str
    address: str
    field: str = ""
    value: object = "y"


class PuzzleEnding(NamedTuple):
    """The person's result and the Expert's, such as "X/7" and "5/7", and what comes next."""

    mine: str
    experts: str
    streaks: Streaks
    wait: tuple[int, int]
    to_finish: str | None  # The id of yesterday's puzzle, if solving it would save the streak.


class ResultCard(NamedTuple):
    """Where there is something to share, Share is the main button."""

    mood: str  # "win", "loss", "draw", or "watched" if no person played.
    winner: int | None
    headline: str
    summary: str
    puzzle: PuzzleEnding | None
    shared: str
    main: Action | None
    others: list[Action]
    standings: Standings | None
    log_name: str
    note: str
    offers_ways: bool  # The 0/1 game offers its ways to play again.


def result_card(saved: SavedGame) -> ResultCard:
    """The card of a finished game."""
    match, game = saved.match, saved.game
    assert game.outcome is not None
    puzzle = _puzzle_ending(match) if match.puzzle_day else None
    shared = sharing.challenge_result(match) if match.link else ""
    shared = sharing.daily_result(match, puzzle.mine, puzzle.experts) if puzzle else shared
    first, *others = _actions(saved)
    watched = "watched" if game.winner else Result.DRAW
    return ResultCard(
        mood=game.outcome.result_for(game.person) if game.person else watched,
        winner=game.winner.number if game.winner else None,
        headline=narration.headline(game),
        summary=narration.summary(match),
        puzzle=puzzle,
        shared=shared,
        main=None if shared else first,
        others=[*others, first] if shared else others,
        standings=standings_of(match, session.challenges.load(match.link)) if match.link else None,
        log_name=narration.log_name(saved),
        note=_note(game, game.person) if game.person else "",
        offers_ways=bool(game.person) and game.rules == BINARY,
    )


def _actions(saved: SavedGame) -> list[Action]:
    """What may follow a game, the likeliest first."""
    match, game = saved.match, saved.game
    review = url_for("review.show", game_id=saved.id)
    if match.origin is Origin.IMPORTED:
        return [Action("Review", review)]
    again = "Rematch" if game.mode is Mode.DUEL else "Play another"
    actions = [
        Action(again, url_for("setup.rematch", game_id=saved.id), "rematch"),
        Action("Review", review),
    ]
    if game.person and coach.can_keep_going(game, game.person):
        actions.append(Action("Keep going", review, "turn", game.person.board.turn))
    if match.link:
        actions.append(Action("The table", "#table"))
    elif challenge.can_follow(match):
        sending = url_for("challenge.same_code", game_id=saved.id)
        actions.append(Action("Challenge a friend", sending, "challenge"))
    return actions


def _note(game: Game, person: Side) -> str:
    notes = []
    if coach.was_cut_short(game, person) and not coach.can_keep_going(game, person):
        notes.append("No need to keep going: your clues left only one code.")
    if isinstance(game.opponent(person).player, FilePlayer):
        notes.append("A rematch will not count: the file keeps its secret.")
    return " ".join(notes)


def _puzzle_ending(match: Match) -> PuzzleEnding:
    board, turns, secret = match.game.guesser.board, match.game.rules.turns, match.game.maker.secret
    assert secret is not None
    mine, experts = (
        len(board.clues) if board.solved else "X",
        guesses_needed(Expert(match.seed), secret),
    )
    to_finish = unfinished_yesterday() if board.solved else None
    results = f"{mine}/{turns}", f"{experts}/{turns}"
    return PuzzleEnding(*results, session.streaks, time_to_wait(), to_finish)


def unfinished_yesterday() -> str | None:
    """The id of yesterday's puzzle, if it was begun and not finished."""
    saved = session.history.game(daily.id_of(daily.today(zone()) - daily.DAY))
    return saved.id if saved and not saved.game.over else None


def time_to_wait() -> tuple[int, int]:
    """The hours and minutes until the next puzzle."""
    return divmod(int(daily.until_tomorrow(zone()).total_seconds()) // 60, 60)
