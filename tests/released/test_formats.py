"""What a released version stored must open whole in every later one. Never edit these fixtures."""

from datetime import date
from pathlib import Path

import pytest

from bullscows.game import daily
from bullscows.log import read_log, write_log
from bullscows.storage import Games, Store
from bullscows.web import create_app
from tests.released.databases import restore
from tests.support.visitor import Visitor

FORMAT_1 = Path(__file__).with_name("format-1")
LOGS = pytest.mark.parametrize("log", sorted(FORMAT_1.glob("*.txt")), ids=lambda path: path.stem)


@pytest.fixture
def owner(database_url, sql):
    restore("format-1", sql, database_url.startswith("sqlite"))
    app = create_app(database_url)
    assert app.secret_key == "a key for tests only"
    visitor = Visitor(app)
    cookie = app.session_interface.get_signing_serializer(app).dumps(
        {"player": "player", "csrf_token": "t"}
    )
    visitor.client.cookies.set("bullscows", cookie)
    return visitor


@LOGS
def test_a_format_1_log_reopens(log):
    assert write_log(read_log(log.read_text())) == log.read_text()


@LOGS
def test_a_finished_format_1_game_gives_the_same_log_and_a_review(owner, log):
    page = owner.get(f"/games/{log.stem}")
    assert owner.log(page) == log.read_text()
    assert owner.get(f"{page.path}/review").clues(1) == page.clues(1)


def test_hints_and_skipped_lines_are_kept(owner):
    page = owner.get("/games/won-duel")
    assert ("assisted" in page.text, page.data("skipped-line")) == (True, ["1"])


@pytest.mark.parametrize(
    ("game", "move", "guesses"),
    [
        ("open-secret", {"secret": "0123"}, 0),
        ("open-duel", {"guess": "4281"}, 2),
        ("open-score", {"bulls": 0, "cows": 2}, 2),
        ("open-conflict", {"turn": 2, "right_bulls": 1, "right_cows": 2}, 2),
    ],
)
def test_an_unfinished_format_1_game_takes_its_next_move(owner, game, move, guesses):
    page = owner.submit(owner.get(f"/games/{game}"), **move)
    assert (page.status, page.alert, len(page.clues(1))) == (200, "", guesses)


def test_the_history_lists_every_format_1_game(owner):
    assert sum(len(owner.get(f"/history?page={n}").html.select("a.opens")) for n in (1, 2)) == 12


@pytest.mark.parametrize(
    ("game_id", "origin"),
    [("won-duel", "played"), ("daily-2026-12-25", "daily"), ("never-told", "imported")],
)
def test_a_format_1_game_has_its_origin(owner, database_url, game_id, origin):
    assert Games(Store(database_url), "player").load(game_id).game.origin == origin


def test_the_figures_count_format_1_games(owner):
    assert owner.get("/history").words(".results h3") == "Without hints: 1 game Assisted: 1 game"
    assert len(owner.get("/history?unfinished=1").html.select("a.opens")) == 4


def test_a_date_has_the_secret_that_it_had():
    assert daily.puzzle(date(2026, 12, 25), "a key for tests only").makers[0].secret == "6083"
