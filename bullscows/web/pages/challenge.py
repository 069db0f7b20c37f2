"""Making a challenge's link, and following one."""

from flask import Blueprint, render_template, url_for
from flask.typing import ResponseReturnValue

from bullscows.game import IllegalMoveError, Match, challenge
from bullscows.web import sharing
from bullscows.web.forms.setup import ChallengeForm
from bullscows.web.lookup import finished_game
from bullscows.web.pages.responses import REFUSED, form_status, see_other, to_game
from bullscows.web.session import session

blueprint = Blueprint("challenge", __name__)


@blueprint.route("/challenge", methods=["GET", "POST"])
def own_code() -> ResponseReturnValue:
    form = ChallengeForm()
    if form.accepted():
        return _send(form.match())
    return render_template("challenge/new.html", form=form), form_status()


@blueprint.post("/games/<game_id>/challenge")
def same_code(game_id: str) -> ResponseReturnValue:
    try:
        return _send(challenge.following(finished_game(game_id).match), challenge.link_of(game_id))
    except IllegalMoveError as error:
        form = ChallengeForm(formdata=None)
        return render_template("challenge/new.html", form=form, refusal=error), REFUSED


def _send(game: Match, passed_on: str | None = None) -> ResponseReturnValue:
    session.renew()
    return see_other(url_for(".show_link", link=session.challenges.add(game, passed_on)))


@blueprint.get("/challenge/<link>")
def show_link(link: str) -> ResponseReturnValue:
    game, address = session.challenges.load(link), sharing.challenge_address(link)
    text = sharing.invitation(game, address)
    return render_template(
        "challenge/link.html",
        was_played=bool(game.sender and game.sender.guesses),
        address=address,
        text=text,
        is_loopback=sharing.is_loopback(),
    )


@blueprint.get("/c/<link>")
def follow(link: str) -> ResponseReturnValue:
    session.renew()
    return to_game(challenge.id_of(link))
