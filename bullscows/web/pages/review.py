"""The review of a finished game, played here or reopened from its log."""

from flask import Blueprint, render_template, url_for
from flask.typing import ResponseReturnValue

from bullscows import coach
from bullscows.web.charts import codes_left_chart
from bullscows.web.forms.setup import ReplayForm
from bullscows.web.pages.responses import form_status, keep, see_other
from bullscows.web.session import session

blueprint = Blueprint("review", __name__)


@blueprint.get("/games/<game_id>/review")
def show(game_id: str) -> ResponseReturnValue:
    saved = session.games.load_finished(game_id)
    game = saved.game
    chart = codes_left_chart([side.board for side in game.guessers])
    return render_template(
        "review/review.html", saved=saved, game=game, review=coach.review(game), chart=chart
    )


@blueprint.route("/replay", methods=["GET", "POST"])
def replay() -> ResponseReturnValue:
    form = ReplayForm()
    if form.accepted():
        return see_other(url_for(".show", game_id=keep(form.game)))
    return render_template("review/replay.html", form=form), form_status()
