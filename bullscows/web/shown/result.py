"""The card that ends a game: what happened, and what may follow."""

from typing import NamedTuple

from flask import url_for

from bullscows import coach
from bullscows.game import Game, Mode, Origin, Result, Side, challenge, daily
from bullscows.players import FilePlayer
from bullscows.rules import BINARY
from bullscows.storage import SavedGame
from bullscows.web.shown import narration, sharing


class Action(NamedTuple):
    """A link, or with a field, the button of a form."""

    label: str
    address: str
    field: str = ""
    value: object = "y"


class ResultCard(NamedTuple):
    """Where there is something to share, Share is the main button."""

    mood: str  # "win", "loss", "draw", or "watched" if no person played.
    winner: int | None
    headline: str
    summary: str
    scores: tuple[str, str] | None  # Of a puzzle: the person's and the Expert's, such as "X/7".
    experts: Game | None  # Its game at that puzzle.
    shared: str
    main: Action | None
    others: list[Action]
    log_name: str
    note: str
    offers_ways: bool  # The 0/1 game offers its ways to play again.


def result_card(saved: SavedGame) -> ResultCard:
    """The card of a finished game."""
    match, game = saved.match, saved.game
    assert game.outcome is not None
    experts = daily.experts_game(match) if match.puzzle_day else None
    scores = (_out_of(game), _out_of(experts)) if experts else None
    shared = sharing.challenge_result(match) if match.link else ""
    shared = sharing.daily_result(match, *scores) if scores else shared
    first, *others = _actions(saved)
    watched = "watched" if game.winner else Result.DRAW
    return ResultCard(
        mood=game.outcome.result_for(game.person) if game.person else watched,
        winner=game.winner.number if game.winner else None,
        headline=narration.headline(game),
        summary=narration.summary(match),
        scores=scores,
        experts=experts,
        shared=shared,
        main=None if shared else first,
        others=[*others, first] if shared else others,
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
    if match.puzzle_day:
        return [Action("Past puzzles", url_for("daily.past")), Action("Review", review)]
    again = "Rematch" if game.mode is Mode.DUEL else "Play another"
    actions = [
        Action(again, url_for("setup.rematch", game_id=saved.id), "rematch"),
        Action("Review", review),
    ]
    if game.person and coach.can_keep_going(game, game.person):
        actions.append(Action("Keep going", review, "turn", game.person.board.turn))
    if challenge.can_follow(match) and not match.link:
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


def _out_of(game: Game) -> str:
    return f"{game.turn if game.winner else 'X'}/{game.rules.turns}"
