"""Pages that belong to no game."""

from itertools import pairwise

from flask import Blueprint, current_app, render_template
from flask.typing import ResponseReturnValue

from bullscows.arena import saved_ladder
from bullscows.board import Board
from bullscows.players import AIS
from bullscows.rules import CLASSIC, Rules
from bullscows.storage import DatabaseError
from bullscows.web.session import session
from bullscows.web.shown.charts import histogram

blueprint = Blueprint("about", __name__)


@blueprint.get("/help")
def help_page() -> ResponseReturnValue:
    # A game small enough to show every code: the secret is 21.
    board = Board(Rules("1234", 2, repeats=False)).after("24", (1, 0)).after("14", (0, 1))
    return render_template("about/help.html", steps=pairwise(board.history()), ais=AIS)


@blueprint.get("/ladder")
def ladder() -> ResponseReturnValue:
    top = max(share for rung in saved_ladder() for share in rung.found_on)
    rungs = [(rung, histogram(rung.found_on, 1 - rung.finishes, top)) for rung in saved_ladder()]
    return render_template("about/ladder.html", rungs=rungs, players=AIS, turns=CLASSIC.turns)


@blueprint.get("/health")
def health() -> ResponseReturnValue:
    plain = {"Content-Type": "text/plain; charset=utf-8"}
    try:
        session.database.ping()
    except DatabaseError as error:
        current_app.logger.error("%s", error)
        return "No move can be saved just now.\n", 503, plain
    return "OK\n", plain
