"""A game's own page, and the moves made on it."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from bullscows.web.move_forms import MoveForm, move_form
from bullscows.web.pages.responses import form_status, to_game
from bullscows.web.session import SavedGame, StaleGameError, session

blueprint = Blueprint("play", __name__, url_prefix="/games/<game_id>")


@blueprint.get("")
def show(game_id: str) -> ResponseReturnValue:
    saved = session.games.load_or_404(game_id)
    return _page(saved, move_form(saved.game))


@blueprint.post("")
def move(game_id: str) -> ResponseReturnValue:
    saved = session.games.load_or_404(game_id)
    form = move_form(saved.game)
    if form is None or request.form.get("version") != str(saved.version):
        return _stale_page(saved)
    if not form.validate():
        return _page(saved, form)
    try:
        session.games.save(saved, form.moved().advance())
    except StaleGameError:
        return _stale_page(session.games.load_or_404(game_id))
    return to_game(game_id)


def _stale_page(saved: SavedGame) -> ResponseReturnValue:
    return _page(saved, move_form(saved.game), stale=True)


def _page(saved: SavedGame, form: MoveForm | None, stale: bool = False) -> ResponseReturnValue:
    page = render_template("game.html", saved=saved, game=saved.game, form=form, stale=stale)
    return page, form_status()
