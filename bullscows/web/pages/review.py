"""The review of a finished game, played here or reopened from its log."""

from typing import NamedTuple

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from bullscows import coach
from bullscows.game import Game, IllegalMoveError, Side
from bullscows.web.forms.setup import ReplayForm
from bullscows.web.pages.lookup import finished_game
from bullscows.web.pages.responses import form_status, see_other, to_game
from bullscows.web.session import session
from bullscows.web.shown.charts import codes_left_chart
from bullscows.web.shown.narration import title

blueprint = Blueprint("review", __name__)


class ShownSide(NamedTuple):
    """One side's part of a review."""

    side: Side
    secret: str | None  # The one that it was after.
    rows: list[tuple[coach.Judgement, list[str]]]  # Each guess, and the comments on it.
    practice_turns: list[int]
    result: str  # Nothing is said of how the person's opponent did.
    advice: str
    costliest: coach.Judgement | None


def _shown(game: Game, reviewed: coach.SideReview, is_first: bool) -> ShownSide:
    side = reviewed.side
    is_advised = is_first or not game.opponent(side).is_you
    return ShownSide(
        side,
        game.opponent(side).secret,
        [(judged, coach.comments_in(reviewed, judged)) for judged in reviewed.judgements],
        practice_turns=coach.turns_to_practise(game, reviewed),
        result=coach.result_of(game, side) if is_advised else "",
        advice=coach.turning_point_of(reviewed),
        costliest=reviewed.costliest if is_advised else None,
    )


@blueprint.get("/games/<game_id>/review")
def show(game_id: str, refusal: str = "") -> ResponseReturnValue:
    saved = finished_game(game_id)
    game, review = saved.game, coach.review(saved.game)
    page = render_template(
        "review/review.html",
        saved=saved,
        game=game,
        title=title(saved.match),
        is_assisted=bool(saved.match.hints),
        sides=[_shown(game, reviewed, is_first=reviewed is review[0]) for reviewed in review],
        chart=codes_left_chart([reviewed.side.board for reviewed in review]),
        refusal=refusal,
    )
    return page, form_status()


@blueprint.post("/games/<game_id>/review")
def practise(game_id: str) -> ResponseReturnValue:
    game = finished_game(game_id).game
    try:
        turn, side = request.form.get("turn", 0, type=int), request.form.get("side", type=int)
        return to_game(session.games.add(coach.practice(game, turn, side)))
    except IllegalMoveError as error:
        return show(game_id, str(error))


@blueprint.route("/replay", methods=["GET", "POST"])
def replay() -> ResponseReturnValue:
    form = ReplayForm()
    if form.accepted():
        return see_other(".show", game_id=session.games.add(form.match))
    return render_template("review/replay.html", form=form), form_status()
