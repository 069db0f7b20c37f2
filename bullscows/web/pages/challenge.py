"""Making a challenge's link, following one, and its results."""

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue

from bullscows.game import IllegalMoveError, challenge
from bullscows.storage import Link
from bullscows.web.forms.nickname import NicknameForm
from bullscows.web.forms.setup import ChallengeForm
from bullscows.web.pages.game_page import game_page
from bullscows.web.pages.lookup import finished_game, link_in, link_or_404
from bullscows.web.pages.queries import results_of
from bullscows.web.pages.responses import REFUSED, form_status, see_other, to_game
from bullscows.web.session import session
from bullscows.web.shown import sharing

blueprint = Blueprint("challenge", __name__)


@blueprint.route("/challenge", methods=["GET", "POST"])
def own_code() -> ResponseReturnValue:
    form = ChallengeForm()
    if form.accepted():
        return see_other(".follow", link=session.challenges.add(form.match()))
    return render_template("challenge/new.html", form=form), form_status()


@blueprint.post("/games/<game_id>/challenge")
def same_code(game_id: str) -> ResponseReturnValue:
    match = finished_game(game_id).match
    if match.link:
        return see_other(".pass_on", link=match.link)
    try:
        return see_other(".follow", link=session.challenges.add(challenge.following(match)))
    except IllegalMoveError as error:
        form = ChallengeForm(formdata=None)
        return render_template("challenge/new.html", form=form, refusal=error), REFUSED


@blueprint.get("/C/<path:link>", endpoint="in_capitals")
@blueprint.get("/c/<path:link>")
def follow(link: str) -> ResponseReturnValue:
    link = link_in(link)
    if (sent := session.challenges.load(link)) and sent.is_mine:
        return _page(sent)
    return to_game(challenge.id_of(link))  # An attempt opens even after its link is pruned.


@blueprint.get("/CHALLENGE/<path:link>", endpoint="passed_on_in_capitals")
@blueprint.get("/challenge/<path:link>")
def pass_on(link: str) -> ResponseReturnValue:
    sent = link_or_404(link_in(link))
    saved = session.games.load(game_id := challenge.id_of(sent.id))
    return _page(sent) if sent.is_mine or (saved and saved.game.over) else to_game(game_id)


@blueprint.post("/c/<path:link>")
def name(link: str) -> ResponseReturnValue:
    sent, form = link_or_404(link), NicknameForm()
    attempt = None if sent.is_mine else finished_game(challenge.id_of(link))
    if not form.accepted():
        return game_page(attempt, naming=form) if attempt else _page(sent, form), REFUSED
    session.challenges.name(link, form.nickname.data or "")
    return see_other(".follow", link=link, _anchor="results")


def _page(sent: Link, refused: NicknameForm | None = None) -> str:
    address, results = sharing.challenge_address(sent.id), results_of(sent.match, sent)
    if sent.is_mine:
        session.note_as_seen(sent.id, results.finished)
    return render_template(
        "challenge/link.html",
        sent=sent,
        link=sharing.shown_link(address),
        text=sharing.invitation(sent.match, address),
        results=results,
        naming=refused or NicknameForm(formdata=None, nickname=results.nickname),
    )
