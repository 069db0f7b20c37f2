"""The review of a finished game, played here or reopened from its log."""

from flask import Blueprint, render_template, request, url_for
from flask.typing import ResponseReturnValue

from bullscows import coach
from bullscows.game import IllegalMoveError
from bullscows.web.charts import codes_left_chart
from bullscows.web.forms.setup import ReplayForm
from bullscows.web.pages.responses import form_status, keep, see_other, to_game
from bullscows.web.session import session

blueprint = Blueprint("review", __name__)


@blueprint.get("/games/<game_id>/review")
def show(game_id: str, refusal: str = "") -> ResponseReturnValue:
    saved = session.games.load_finished(game_id)
    review = coach.review(saved.game)
    chart = codes_left_chart([reviewed.side.board for reviewed in review])
    page = render_template(
        "review/review.html",
        saved=saved,
        game=saved.game,
        review=review,
        chart=chart,
        refusal=refusal,
    )
    return page, form_status()


@blueprint.post("/games/<game_id>/review")
def practise(game_id: str) -> ResponseReturnValue:
    game = session.games.load_finished(game_id).game
    try:
        turn, side = request.form.get("turn", 0, type=int), request.form.get("side", type=int)
        return to_game(keep(coach.practice(game, turn, side)))
    except IllegalMoveError as error:
        return show(game_id, str(error))


@blueprint.route("/replay", methods=["GET", "POST"])
def replay() -> ResponseReturnValue:
    form = ReplayForm()
    if form.accepted():
        return see_other(url_for(".show", game_id=keep(form.game)))
    return render_template("review/replay.html", form=form), form_status()
