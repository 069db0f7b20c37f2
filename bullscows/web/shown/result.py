"""The end of a game: what happened, and what may follow."""

from typing import Literal, NamedTuple

from flask import url_for

from bullscows import coach
from bullscows.game import Game, Mode, Origin, Result, Side, challenge
from bullscows.players import FilePlayer
from bullscows.rules import BINARY
from bullscows.storage import SavedGame
from bullscows.web.shown import narration, sharing
from bullscows.web.shown.boards import plays_itself
from bullscows.web.shown.daily import PuzzleResult


class Action(NamedTuple):
    """A button. The last two kinds have no address, and act within the page."""

    label: str
    address: str = ""
    kind: Literal["link", "download", "form", "experts", "playback"] = "link"
    field: str = ""  # What a form sends.
    value: object = "y"


class ResultCard(NamedTuple):
    """Where there is something to share, Share is the main button."""

    mood: str  # "win", "loss", "draw", or "watched" if no person played.
    winner: int | None
    headline: str
    is_praise: bool
    summary: str
    puzzle: PuzzleResult | None
    shared: str
    main: Action | None
    others: list[Action]  # An even number, for two columns.
    log_name: str
    note: str
    offers_ways: bool  # The 0/1 game offers its ways to play again.


def result_card(saved: SavedGame, puzzle: PuzzleResult | None) -> ResultCard:
    """The card of a finished game."""
    match, game = saved.match, saved.game
    assert game.outcome is not None
    shared = sharing.challenge_result(match) if match.link else ""
    shared = sharing.daily_result(match, puzzle.mine, puzzle.experts) if puzzle else shared
    others = _actions(saved)
    main = None if shared else others.pop(0)
    if len(others) % 2:
        others.append(Action("Other games", url_for("setup.duel")))
    watched = "watched" if game.winner else Result.DRAW
    return ResultCard(
        mood=game.outcome.result_for(game.person) if game.person else watched,
        winner=game.winner.number if game.winner else None,
        headline=narration.headline(match),
        is_praise=bool(narration.praise(match)),
        summary=narration.summary(match),
        puzzle=puzzle,
        shared=shared,
        main=main,
        others=others,
        log_name=narration.log_name(saved),
        note=_note(game, game.person) if game.person else " ".join(match.remarks),
        offers_ways=bool(game.person) and game.rules == BINARY,
    )


def _actions(saved: SavedGame) -> list[Action]:
    """What may follow a game, the likeliest first."""
    match, game = saved.match, saved.game
    review = Action("Review", url_for("review.show", game_id=saved.id))
    save = Action("Save the log", url_for("logs.download", game_id=saved.id), kind="download")
    if match.origin is Origin.IMPORTED or match.link:  # A challenge's table has the rest.
        return [review, save]
    if match.puzzle_day:
        experts = Action("Expert’s guesses", kind="experts")
        return [review, experts, save, Action("Past puzzles", url_for("daily.past"))]
    again = "Rematch" if game.mode is Mode.DUEL else "Play another"
    actions = [Action(again, url_for("setup.rematch", game_id=saved.id), "form", field="rematch")]
    actions += [review, save]
    if game.person and coach.can_keep_going(game, game.person):
        turn = game.person.board.turn
        actions.append(Action("Keep going", review.address, "form", field="turn", value=turn))
    if challenge.can_follow(match):
        sending = url_for("challenge.same_code", game_id=saved.id)
        actions.append(Action("Challenge a friend", sending, "form", field="challenge"))
    if plays_itself(game):
        actions.append(Action("Watch again", kind="playback"))
    return actions


def _note(game: Game, person: Side) -> str:
    notes = []
    if coach.was_cut_short(game, person) and len(person.board.candidates) == 1:
        notes.append("No need to keep going: your clues left only one code.")
    if isinstance(game.opponent(person).player, FilePlayer):
        notes.append("A rematch will not count: the file keeps its secret.")
    return " ".join(notes)
