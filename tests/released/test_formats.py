"""What a released version stored must open whole in every later one. Never edit these fixtures."""

from datetime import date

import pytest

from bullscows.game import daily
from bullscows.log import read_log, write_log
from bullscows.storage import Challenges, Database, Games
from bullscows.web import create_app
from tests.released.databases import FOLDER, restore
from tests.support.visitor import Visitor

KEY = "a key for tests only"
ORIGINS = {"won-duel": "played", "daily-2026-12-25": "daily", "never-told": "imported"}


@pytest.fixture(params=["format-1", "format-2", "format-3"])
def folder(request):
    return FOLDER / request.param


@pytest.fixture
def logs(folder):
    found = {log.stem: log.read_text() for log in folder.glob("*.txt")}
    assert len(found) == {"format-1": 8, "format-2": 11, "format-3": 12}[folder.name]
    return found


@pytest.fixture
def owner(folder, database_url, sql):
    restore(folder.name, sql, database_url.startswith("sqlite"))
    app = create_app(database_url)
    assert app.secret_key == KEY
    return visitor_called("player", app)


def visitor_called(player, app):
    visitor = Visitor(app)
    cookie = app.session_interface.get_signing_serializer(app).dumps(
        {"player": player, "csrf_token": "t"}
    )
    visitor.client.cookies.set("bullscows", cookie)
    return visitor


def test_every_log_reopens(logs):
    for log in logs.values():
        assert write_log(read_log(log)) == log


def test_every_finished_game_gives_the_same_log_and_a_review(owner, logs):
    for game, log in logs.items():
        page = owner.get(f"/games/{game}")
        assert owner.log(page) == log
        assert owner.get(f"{page.path}/review").clues(1) == page.clues(1)


def test_hints_skipped_lines_and_origins_are_kept(owner, database_url):
    page = owner.get("/games/won-duel")
    assert ("assisted" in page.text, page.data("skipped-line")) == (True, ["1"])
    games = Games(Database(database_url), "player")
    assert {game: games.load(game).match.origin for game in ORIGINS} == ORIGINS


def test_every_unfinished_game_takes_its_next_move(owner):
    for game, move, guesses in [
        ("open-secret", {"secret": "0123"}, 0),
        ("open-duel", {"guess": "4281"}, 2),
        ("open-score", {"bulls": 0, "cows": 2}, 2),
        ("open-conflict", {"turn": 2, "right_bulls": 1, "right_cows": 2}, 2),
    ]:
        page = owner.submit(owner.get(f"/games/{game}"), **move)
        assert (page.status, page.alert, len(page.clues(1))) == (200, "", guesses)


def test_the_history_lists_and_counts_every_game(owner, logs):
    pages = [owner.get(f"/history?page={n}") for n in (1, 2)]
    assert sum(len(page.html.select("a.opens time")) for page in pages) == len(logs) + 4
    assert pages[0].words(".results h3").startswith("Without hints: 1 game Assisted: 1 game")
    assert len(pages[0].html.select(".results h3")) == 2 + ("challenge-playedbythem" in logs)
    assert len(owner.get("/history?unfinished=1").html.select("a.opens")) == 4


def test_a_date_has_the_secret_that_it_had_in_version_1_0():
    assert daily.puzzle(date(2026, 12, 25), KEY).game.makers[0].secret == "6083"


def test_the_history_names_who_won_a_game_that_was_only_watched(owner):
    listed = " ".join(owner.get(f"/history?page={n}").words(".opens") for n in (1, 2))
    assert "Expert AI won" in listed or "Hard AI won" in listed
    assert "Interactive Player" not in listed


def test_an_upgrade_keeps_every_version_and_any_stored_streak(folder, database_url, sql):
    restore(folder.name, sql, database_url.startswith("sqlite"))
    kept = "owner, id, version, created, updated"
    if folder.name != "format-1":
        sql("UPDATE games SET in_streak = NOT in_streak WHERE result IS NOT NULL")
        kept += ", CASE WHEN result IS NOT NULL THEN in_streak END"
    before = sql(f"SELECT {kept} FROM games ORDER BY id").all()
    create_app(database_url)
    assert sql(f"SELECT {kept} FROM games ORDER BY id").all() == before


@pytest.mark.parametrize("folder", [FOLDER / "format-3"], ids=["format-3"])
def test_a_link_still_works_and_its_finished_attempts_are_in_its_table(owner):
    fresh = owner.guess(owner.get("/c/notyetplayed"), "472")
    for page in fresh, owner.get("/games/challenge-playedbythem"):
        assert (len(page.data("attempt")), page.words(".sender b")) == (2, "123 472")
        assert "2 guesses, with hints" in page.words(".sender")


@pytest.mark.parametrize("folder", [FOLDER / "format-3"], ids=["format-3"])
def test_a_link_that_was_passed_on_belongs_to_its_last_sender(folder, database_url, sql):
    restore(folder.name, sql, database_url.startswith("sqlite"))
    sql(f"UPDATE challenges SET senders = '{'a' * 32} {'b' * 32}'")
    create_app(database_url)
    seen = [Challenges(Database(database_url), one * 32).load("notyetplayed") for one in "abc"]
    assert [link.is_mine for link in seen] == [True, False, False]


@pytest.mark.parametrize("folder", [FOLDER / "format-4"], ids=["format-4"])
def test_format_4_keeps_a_joined_browser_a_private_link_a_name_and_giving_up(owner, folder, sql):
    """Here "player" has joined another browser's history."""
    log = (folder / "gave-up.txt").read_text()
    assert owner.log(owner.get("/games/gave-up")) == write_log(read_log(log)) == log
    assert owner.get("/games/challenge-playedbythem").words(".you bdi") == "moo42"
    link = sql("SELECT id FROM devices").scalar()
    assert "has that history already" in owner.sign_in(f"/join/{link}").text


@pytest.mark.parametrize("folder", [FOLDER / "format-4-played"], ids=["format-4-played"])
def test_browsers_that_version_1_3_joined_share_everything_and_can_part(
    owner, folder, database_url
):
    """Here "player" has joined "laptop", and both had begun Ann's challenge."""
    for log in folder.glob("*.txt"):
        assert owner.log(owner.get(f"/games/{log.stem}")) == log.read_text()
    laptop = visitor_called("laptop", create_app(database_url))
    history = laptop.get("/history")
    assert (history.data("best-streak"), len(history.html.select("a.opens"))) == (["2"], 6)
    for words in "Gave up", "A challenge from Ann", "A second attempt", "Your challenge · Classic":
        assert words in history.text
    assert laptop.get("/c/lelcoqjxilss").words(".entrant bdi") == "moo42 Ann"
    assert "No games yet" in laptop.sign_out().text
    assert len(owner.get("/history").html.select("a.opens")) == 6
