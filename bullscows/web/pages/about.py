"""Pages that belong to no game."""

from flask import Blueprint, current_app, render_template
from flask.typing import ResponseReturnValue

from bullscows.arena import saved_ladder
from bullscows.rules import CLASSIC
from bullscows.storage import DatabaseError
from bullscows.web.charts import histogram
from bullscows.web.session import session

blueprint = Blueprint("about", __name__)


@blueprint.get("/help")
def help_page() -> ResponseReturnValue:
    return render_template("about/help.html")


@blueprint.get("/ladder")
def ladder() -> ResponseReturnValue:
    rungs = [(rung, histogram(rung.found_on)) for rung in saved_ladder()]
    return render_template("about/ladder.html", rungs=rungs, turns=CLASSIC.turns)


@blueprint.get("/health")
def health() -> ResponseReturnValue:
    plain = {"Content-Type": "text/plain; charset=utf-8"}
    try:
        session.store.ping()
    except DatabaseError as error:
        current_app.logger.error("%s", error)
        return "The database does not answer.\n", 503, plain
    return "OK\n", plain
