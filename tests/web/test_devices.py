"""Browsers that join to share one history, on both databases."""

import logging
from concurrent.futures import ThreadPoolExecutor, wait
from datetime import UTC, datetime
from urllib.parse import urlsplit

import pytest
from sqlalchemy import Engine, event

from bullscows.game import daily
from bullscows.storage import Devices, Games
from bullscows.web import create_app
from tests.support.games import MISSES
from tests.support.visitor import Visitor

KEY = "a key for tests only"


@pytest.fixture
def browsers(database_url, compiled_templates):
    app = create_app(database_url)
    app.secret_key = KEY
    app.jinja_env.bytecode_cache = compiled_templates
    return lambda count: [Visitor(app) for _ in range(count)]


def private_link(owner):
    return urlsplit(owner.submit(owner.get("/history"), device="y").data("device")[0]).path


def join(newcomer, link):
    return newcomer.submit(newcomer.get(link), join="y")


def listed(visitor):
    return {link["href"] for link in visitor.get("/history").html.select("a.opens")}


def solve(visitor):
    page = visitor.get("/daily")
    return visitor.guess(page, daily.puzzle(daily.today(), KEY).game.maker.secret)


def test_opening_the_link_only_asks_and_joining_shares_games_and_links_from_then_on(browsers):
    phone, laptop = browsers(2)
    games = [phone.known_duel(), solve(phone), laptop.known_duel()]
    sent = laptop.submit(laptop.get("/challenge"), secret="4281").path
    asked = laptop.get(f"{private_link(phone).upper()}.")
    assert "brings 1 game along, for good. The daily streak will be 1 day." in asked.text
    assert laptop.get(games[0].path).status == 404
    for _ in range(2):
        assert "You have joined" in laptop.submit(asked, join="y").words("[role=status]")
    games.append(laptop.known_duel())
    assert listed(phone) == listed(laptop) == {game.path for game in games}
    assert phone.get(sent).data("challenge")
    assert laptop.guess(games[2], "4281").winner == phone.get(games[2].path).winner == "1"


@pytest.mark.parametrize("larger", [0, 1])
def test_three_browsers_lose_nothing_whichever_has_the_most(browsers, larger):
    three = browsers(3)
    games = {one.solo("/solo", "break").path for one in [*three, three[larger]]}
    link = private_link(three[0])
    join(three[1], link)
    join(three[2], private_link(three[1]))
    assert (list(map(listed, three)), private_link(three[2])) == ([games] * 3, link)


def test_a_browsers_own_old_link_does_not_open_the_history_that_it_joins(browsers):
    school, phone, stranger = browsers(3)
    old = private_link(school)
    join(school, private_link(phone))
    assert stranger.get(old).status == 404


def test_a_second_tab_gets_the_same_link(browsers):
    (phone,) = browsers(1)
    tabs = [phone.get("/history") for _ in range(2)]
    first, second = (phone.submit(tab, device="y").data("device") for tab in tabs)
    assert first == second


def test_a_computer_that_two_people_use_does_not_merge_them(browsers):
    ann, ben, school = browsers(3)
    hers, his = ann.known_duel().path, ben.known_duel().path
    early_form = school.get(link := private_link(ben))
    join(school, private_link(ann))
    refused = school.submit(early_form, join="y")
    assert (refused.status, refused.html.select("[name=join]")) == (422, [])
    school.submit(school.submit(refused, leave="y"), join="y")
    assert list(map(listed, (ann, ben, school))) == [{hers}, {his}, {his}]
    assert link == private_link(school)


@pytest.mark.parametrize("leaver", [0, 1])
def test_either_browser_can_leave_but_not_the_last(browsers, leaver):
    both = browsers(2)
    games = {one.known_duel().path for one in both}
    join(both[1], link := private_link(both[0]))
    gone, stays = both[leaver], both[1 - leaver]
    forms = [one.get("/history") for one in (gone, stays)]
    gone.submit(forms[0], leave="y")
    stays.submit(forms[1], leave="y")
    assert (listed(gone), listed(stays)) == (set(), games)
    later = gone.known_duel().path
    assert listed(stays) == games
    games.add(later)
    join(gone, link)
    assert listed(gone) == listed(stays) == games


@pytest.mark.parametrize("keeper", [0, 1])
def test_a_new_link_stops_the_old_and_every_other_browser_starts_afresh(browsers, keeper):
    *three, late = browsers(4)
    games, link = {one.known_duel().path for one in three}, private_link(three[0])
    for newcomer in three[1:]:
        join(newcomer, link)
    asked, kept = late.get(link), three.pop(keeper)
    kept.submit(kept.get("/device"), renew="y")
    three[0].known_duel()
    assert (listed(kept), len(listed(three[0])), listed(three[1])) == (games, 1, set())
    assert late.submit(asked, join="y").status == 404


def test_a_guess_left_on_a_phone_does_not_cut_the_streak(browsers, monkeypatch):
    phone, laptop = browsers(2)
    for day in range(1, 8):
        monkeypatch.setattr(daily, "now", lambda day=day: datetime(2031, 3, day, tzinfo=UTC))
        if day == 5:
            phone.guess(phone.get("/daily"), "0123")
        solve(laptop)
    asked = phone.get(private_link(laptop))
    history = phone.submit(asked, join="y")
    assert ("will be 7 days" in asked.text, history.data("streak")) == (True, ["7"])
    assert "A second attempt at the daily, 5 Mar Turn 2/7 · not counted" in history.text


def test_a_later_win_at_the_daily_makes_no_streak(browsers):
    first, later = browsers(2)
    first.submit(first.get("/daily"), give_up="y")
    solve(later)
    asked = first.get(private_link(later))
    history = first.submit(asked, join="y")
    assert ("will be 0 days" in asked.text, history.data("streak")) == (True, ["0"])
    assert len(listed(first)) == 2


@pytest.mark.parametrize("phone_joins", [False, True])
def test_a_lost_challenge_stays_lost_though_another_attempt_began_first(browsers, phone_joins):
    sender, phone, laptop = browsers(3)
    link = sender.submit(sender.get("/challenge"), secret="4281").path
    begun = phone.guess(phone.get(link), *MISSES[:6])
    laptop.submit(laptop.guess(laptop.get(link), *MISSES[:5]), give_up="y")
    newcomer, owner = (phone, laptop) if phone_joins else (laptop, phone)
    join(newcomer, private_link(owner))

    assert phone.guess(begun, "4281").winner == "none", "the other attempt's form moved it"
    (other,) = listed(phone) - {begun.path}
    assert phone.guess(phone.get(other), "4281").winner == "1"
    assert sender.get(link).data("attempt") == ["none"]
    assert phone.get("/history").words(".results h3") == "Without hints: 1 game"


def test_a_name_goes_to_the_attempt_that_counts(browsers):
    sender, phone, laptop = browsers(3)
    link = sender.submit(sender.get("/challenge"), secret="4281").path
    phone.submit(phone.get(link), give_up="y")
    laptop.submit(laptop.guess(laptop.get(link), "4281"), nickname="moo")
    join(phone, private_link(laptop))
    assert sender.get(link).words("[data-attempt] summary") == "moo gave up"


def test_of_two_unfinished_attempts_the_one_that_began_first_counts(browsers):
    first, later = browsers(2)
    begun = first.submit(first.get("/daily"), hint="y")
    later.guess(later.get("/daily"), "0123")
    first.submit(begun, hint="y")
    join(first, private_link(later))
    assert len(later.get("/daily").html.select("#hints li")) == 2


def test_an_attempt_at_a_link_that_turns_out_to_be_ones_own_stops_counting(browsers):
    laptop, phone = browsers(2)
    link = laptop.submit(laptop.get("/challenge"), secret="4281").path
    phone.guess(phone.get(link), "1234")
    history = join(phone, private_link(laptop))
    assert "still playing" not in phone.get(link).text
    assert "No games yet" in phone.submit(history, delete="y").text


def test_nor_does_a_first_guess_count_that_is_on_its_way_during_the_join(browsers, monkeypatch):
    laptop, phone = browsers(2)
    link = laptop.submit(laptop.get("/challenge"), secret="4281").path
    form, asked = phone.get(link), phone.get(private_link(laptop))
    just_before(monkeypatch, "save", phone, asked, join="y")
    page = phone.guess(form, "4281")
    assert (page.path, page.data("attempt"), listed(phone)) == (link, [], set())


def just_before(monkeypatch, step, visitor, page, **fields):
    """Sends a form when a request has loaded its game, and is about to store it."""
    write = getattr(Games, step)

    def form_first(*arguments):
        with ThreadPoolExecutor(1) as pool:
            pool.submit(visitor.submit, page, **fields).result()
        return write(*arguments)

    monkeypatch.setattr(Games, step, form_first)


@pytest.mark.parametrize("step", ["save", "add"])
def test_a_join_between_loading_and_saving_loses_no_move(browsers, monkeypatch, step):
    phone, laptop = browsers(2)
    for _ in range(2):  # So that it is the laptop's games that move.
        phone.solo("/solo", "break")
    page = laptop.known_duel()
    just_before(monkeypatch, step, laptop, laptop.get(private_link(phone)), join="y")
    page = laptop.guess(page, "1234") if step == "save" else laptop.duel("hard", "easy")
    assert phone.get(page.path).guesses(1) == page.guesses(1) != []


def test_a_browser_that_is_signed_out_in_mid_move_leaves_the_game_whole(browsers, monkeypatch):
    phone, school = browsers(2)
    join(school, private_link(phone))
    page = school.guess(school.known_duel(), "1234")
    just_before(monkeypatch, "save", phone, phone.get("/device"), renew="y")
    assert school.guess(page, "5940").status == 404
    assert phone.get(page.path).guesses(1) == ["1234"]


def test_a_game_that_starts_in_the_middle_of_a_join_waits_for_it(browsers):
    phone, laptop = browsers(2)
    asked, form, started = laptop.get(private_link(phone)), laptop.get("/solo"), []

    def meanwhile(_connection, _cursor, statement, *_):
        if statement.startswith("UPDATE joined"):
            started.append(pool.submit(laptop.submit, form, mode="break"))
            assert not wait(started, timeout=0.3).done

    event.listen(Engine, "before_cursor_execute", meanwhile)
    try:
        with ThreadPoolExecutor(1) as pool:
            assert laptop.submit(asked, join="y").status == 200
    finally:
        event.remove(Engine, "before_cursor_execute", meanwhile)
    assert listed(phone) == {started[0].result().path}


def test_a_join_that_fails_halfway_changes_nothing(browsers):
    phone, laptop = browsers(2)
    games, asked = [one.known_duel() for one in (laptop, phone)], laptop.get(private_link(phone))

    def fail(_connection, _cursor, statement, *_):
        assert not statement.startswith("UPDATE joined")

    event.listen(Engine, "before_cursor_execute", fail)
    try:
        assert laptop.submit(asked, join="y").status == 500
    finally:
        event.remove(Engine, "before_cursor_execute", fail)
    assert (listed(laptop), listed(phone)) == tuple({game.path} for game in games)


def test_the_link_stays_out_of_logs_and_referer_headers(visitor, monkeypatch, caplog):
    link = private_link(visitor)
    page = visitor.get(link)
    assert page.response.headers["Referrer-Policy"] == "no-referrer"
    monkeypatch.setattr(Devices, "owner_of", lambda *_: 1 / 0)
    assert visitor.get(link).status == 500
    logging.getLogger("werkzeug").warning('"%s" 200', f"GET {link} HTTP/1.1")
    assert caplog.text.count("/join/(private)") == 2
    assert link.rpartition("/")[2] not in caplog.text + page.response.text
