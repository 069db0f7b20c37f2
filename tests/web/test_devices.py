"""Browsers that join to share one history, on both databases."""

import logging
from concurrent.futures import ThreadPoolExecutor, wait
from itertools import permutations
from threading import Event
from urllib.parse import urlsplit

import pytest
from sqlalchemy import Engine, event

from bullscows.game import daily
from bullscows.storage import Devices, Games
from bullscows.web import create_app
from tests.support.games import MISSES
from tests.support.visitor import Visitor


@pytest.fixture
def browsers(database_url, compiled_templates):
    app = create_app(database_url)
    app.jinja_env.bytecode_cache = compiled_templates
    return lambda count: [Visitor(app) for _ in range(count)]


def private_link(owner):
    return urlsplit(owner.submit(owner.get("/history"), device="y").data("device")[0]).path


def join(newcomer, link):
    return newcomer.submit(newcomer.get(link), join="y")


def listed(visitor):
    return {link["href"] for link in visitor.get("/history").html.select("a.opens")}


def test_opening_the_link_only_asks_and_joining_shares_games_and_links_from_then_on(browsers):
    phone, laptop = browsers(2)
    games = [phone.known_duel(), phone.known_duel(), laptop.known_duel()]
    sent = laptop.submit(laptop.get("/challenge"), secret="4281").path
    link = private_link(phone)
    assert "has 1 game, and the other has 2 games" in laptop.get(f"{link.upper()}.").text
    assert laptop.get(games[0].path).status == 404
    for _ in range(2):
        join(laptop, link)
    games.append(laptop.known_duel())
    assert listed(phone) == listed(laptop) == {game.path for game in games}
    assert phone.get(sent).data("challenge")
    assert laptop.guess(games[2], "4281").winner == phone.get(games[2].path).winner == "1"


def test_a_link_works_until_a_new_one_is_made(browsers):
    phone, laptop, new_phone = browsers(3)
    spare = private_link(laptop)
    join(laptop, private_link(phone))
    asked = new_phone.get(spare)
    assert asked.status == 200
    private_link(phone)
    assert new_phone.submit(asked, join="y").status == 404


def test_three_browsers_lose_nothing_in_any_order(browsers):
    for order in permutations([(0, 1), (1, 2), (2, 0)], 2):
        three = browsers(3)
        games, links = {one.known_duel().path for one in three}, list(map(private_link, three))
        for newcomer, owner in order:
            join(three[newcomer], links[owner])
        assert list(map(listed, three)) == [games] * 3


@pytest.mark.parametrize("first_joins", [False, True])
def test_of_two_attempts_the_one_that_began_first_counts_and_the_other_is_kept(
    browsers, first_joins
):
    sender, first, later = browsers(3)
    link = sender.submit(sender.get("/challenge"), secret="4281").path
    begun = first.guess(first.get(link), "1234")
    form = later.guess(later.get(link), "5940")
    later.submit(later.guess(form, "4281"), nickname="Yan")
    newcomer, owner = (first, later) if first_joins else (later, first)
    join(newcomer, private_link(owner))

    assert later.guess(form, "1345").guesses(1) == ["1234"], "the other attempt's form moved it"
    (other,) = listed(later) - {begun.path}
    assert first.get(other).guesses(1) == ["5940", "4281"]
    history = first.get("/history")
    assert ("A second attempt" in history.text, history.html.select(".results")) == (True, [])
    assert (sender.get(link).data("attempt"), "1 still playing" in sender.get(link).text) == (
        [],
        True,
    )
    assert first.guess(first.get(link), "4281").words(".you bdi") == "Yan"


def test_an_attempt_at_a_link_that_turns_out_to_be_ones_own_stops_counting(browsers):
    laptop, phone = browsers(2)
    link = laptop.submit(laptop.get("/challenge"), secret="4281").path
    phone.guess(phone.get(link), "1234")
    history = join(phone, private_link(laptop))
    assert "still playing" not in phone.get(link).text
    assert "No games yet" in phone.submit(history, delete="y").text


def test_a_game_that_an_older_server_saves_for_a_joined_browser_is_gathered_in(browsers, sql):
    phone, laptop = browsers(2)
    join(laptop, private_link(phone))
    game = laptop.known_duel()
    sql("UPDATE games SET owner = (SELECT id FROM joined), summarised = NULL")
    assert listed(phone) == {game.path}


def test_a_later_win_at_the_daily_makes_no_streak(browsers, sql):
    first, later = browsers(2)
    first.submit(first.get("/daily"), give_up="y")
    key = sql("SELECT value FROM settings WHERE name = 'secret_key'").scalar()
    later.guess(later.get("/daily"), daily.puzzle(daily.today(), key).game.maker.secret)
    history = join(first, private_link(later))
    assert (history.data("streak"), len(listed(first))) == (["0"], 2)


@pytest.mark.parametrize("step", ["save", "add"])
def test_a_join_between_loading_and_saving_loses_no_move(browsers, monkeypatch, step):
    phone, laptop = browsers(2)
    page, asked, write = laptop.known_duel(), laptop.get(private_link(phone)), getattr(Games, step)

    def join_first(*arguments):
        with ThreadPoolExecutor(1) as pool:
            pool.submit(laptop.submit, asked, join="y").result()
        return write(*arguments)

    monkeypatch.setattr(Games, step, join_first)
    page = laptop.guess(page, "1234") if step == "save" else laptop.duel("hard", "easy")
    assert phone.get(page.path).guesses(1) == page.guesses(1) != []


def test_a_game_that_starts_in_the_middle_of_a_join_waits_for_it(browsers):
    phone, laptop = browsers(2)
    asked, form, inserting, started = (
        laptop.get(private_link(phone)),
        laptop.get("/solo"),
        Event(),
        [],
    )

    def meanwhile(_connection, _cursor, statement, *_):
        if statement.startswith("INSERT INTO games"):
            inserting.set()
        if statement.startswith("INSERT INTO joined"):
            started.append(pool.submit(laptop.submit, form, mode="break"))
            inserting.wait()
            assert not wait(started, timeout=0.2).done

    event.listen(Engine, "before_cursor_execute", meanwhile)
    try:
        with ThreadPoolExecutor(1) as pool:
            assert laptop.submit(asked, join="y").status == 200
    finally:
        event.remove(Engine, "before_cursor_execute", meanwhile)
    assert listed(phone) == {started[0].result().path}


def test_a_join_that_fails_halfway_changes_nothing(browsers):
    phone, laptop = browsers(2)
    game, asked = laptop.guess(laptop.known_duel(), *MISSES[:2]), laptop.get(private_link(phone))

    def fail(_connection, _cursor, statement, *_):
        assert not statement.startswith("INSERT INTO joined")

    event.listen(Engine, "before_cursor_execute", fail)
    try:
        assert laptop.submit(asked, join="y").status == 500
    finally:
        event.remove(Engine, "before_cursor_execute", fail)
    assert (listed(laptop), listed(phone)) == ({game.path}, set())


def test_the_link_stays_out_of_logs_and_referer_headers(visitor, monkeypatch, caplog):
    link = private_link(visitor)
    page = visitor.get(link)
    assert page.response.headers["Referrer-Policy"] == "no-referrer"
    monkeypatch.setattr(Devices, "owner_of", lambda *_: 1 / 0)
    assert visitor.get(link).status == 500
    logging.getLogger("werkzeug").warning('"%s" 200', f"GET {link} HTTP/1.1")
    assert caplog.text.count("/join/(private)") == 2
    assert link.rpartition("/")[2] not in caplog.text + page.response.text
