"""Browsers that share one history, on both databases. test_device_promises.py tries the rest."""

import time
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager
from datetime import UTC, datetime

import pytest
from sqlalchemy import Engine, event

from bullscows.game import daily
from bullscows.storage import Games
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


def join(newcomer, key):
    return newcomer.submit(newcomer.sign_in(key), join="y")


def listed(visitor):
    return {link["href"] for link in visitor.get("/history").html.select("a.opens")}


def solve(visitor):
    page = visitor.get("/daily")
    return visitor.guess(page, daily.puzzle(daily.today(), KEY).game.maker.secret)


def test_signing_in_sets_games_aside_and_adding_them_shares_games_and_links(browsers):
    phone, laptop = browsers(2)
    games = [phone.known_duel(), solve(phone), laptop.known_duel()]
    sent = laptop.submit(laptop.get("/challenge"), secret="4281").path
    asked = laptop.sign_in(phone.key())
    assert "Set aside: 1 game and 1 challenge." in asked.text
    assert [laptop.get(game.path).status for game in games] == [200, 200, 404]
    assert "have been added" in laptop.submit(asked, join="y").words("[role=status]")
    assert "No games are set aside" in laptop.submit(asked, join="y").alert
    games.append(laptop.known_duel())
    assert listed(phone) == listed(laptop) == {game.path for game in games}
    assert phone.get(sent).data("challenge")
    assert (
        laptop.guess(laptop.get(games[2].path), "4281").winner
        == phone.get(games[2].path).winner
        == "1"
    )


def test_a_key_is_read_however_it_is_typed(browsers):
    (phone,) = browsers(1)
    key = phone.key()
    full_width = "".join(chr(ord(letter) + 0xFEE0) for letter in key.replace(" ", ""))
    for typed in key.lower(), f" {key.replace(' ', '–')}.\u200b", full_width:
        assert "You are signed in" in browsers(1)[0].sign_in(typed).words("[role=status]")


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("", "That has 0 letters, and a key has 16."),
        ("QMXT RBVA LKDW PHE", "That has 15 letters"),
        ("QMXT RBVA LKDW PHE5", "no “5”"),
        ("QMXT RBVA LKDW PHEC", "opens no history"),
        (f"https://cows.test/join/{'a' * 28}", "no longer works"),
    ],
)
def test_a_wrong_key_is_refused_with_the_cause_and_kept(visitor, typed, reason):
    page = visitor.sign_in(typed)
    assert (page.status, reason in page.alert, page.form("key")[1]["key"]) == (422, True, typed)


def test_a_puzzle_given_up_at_school_ends_nobody_elses_streak(browsers):
    school, phone = browsers(2)
    given_up = school.submit(school.get("/daily"), give_up="y")
    solve(phone)
    history = school.sign_in(phone.key())
    assert "streak is 1 day, and would be 0 days" in history.text
    assert history.data("streak") == phone.get("/history").data("streak") == ["1"]
    school.sign_out()
    assert (school.get(given_up.path).winner, phone.get(given_up.path).winner) == ("none", "1")


def test_whoever_began_at_school_signs_out_and_has_the_games_at_home(browsers):
    school, home = browsers(2)
    game = school.known_duel().path
    key = school.key()
    assert "has that history already" in school.sign_in(key).text
    asked = school.submit(school.get("/history"), device="leaving")
    assert "Note it down before you sign out" in asked.text
    assert not asked.html.select("details[open]"), "a second tap could sign out, the key unseen"
    assert "signed out" in school.submit(asked, leave="y").words("[role=status]")
    home.sign_in(key)
    assert (listed(school), listed(home)) == (set(), {game})


@pytest.mark.parametrize("button", ["leave", "renew"])
def test_a_form_that_showed_an_old_key_is_refused_beside_the_new_one(visitor, button):
    game, _ = visitor.known_duel().path, visitor.key()
    stale = visitor.get("/device")
    key = visitor.submit(stale, renew="y").data("device")
    page = visitor.submit(stale, **{button: "y"})
    assert (page.status, "key has changed" in page.alert, page.data("device")) == (422, True, key)
    assert listed(visitor) == {game}


def test_a_form_from_before_a_sign_out_says_why_it_is_refused(visitor):
    board = visitor.get("/daily")
    visitor.sign_out()
    page = visitor.guess(board, "0123")
    assert (page.status, "signs in or out" in page.alert, listed(visitor)) == (400, True, set())


def test_a_browser_that_was_signed_out_from_elsewhere_is_told_so_at_its_next_move(browsers):
    phone, school = browsers(2)
    school.sign_in(phone.key())
    board = school.get("/daily")
    phone.submit(phone.get("/device"), renew="y")
    assert "has been signed out" in school.guess(board, "0123").alert


def test_a_browser_that_is_signed_in_must_sign_out_before_it_takes_another_key(browsers):
    ann, ben, school = browsers(3)
    hers = ann.known_duel().path
    form = school.get("/sign-in")
    school.sign_in(ann.key())
    token = school.get("/history").form("device")[1]["csrf_token"]
    refused = school.submit(form, key=ben.key(), csrf_token=token)
    assert (refused.status, "sign out first" in refused.alert) == (422, True)
    assert listed(school) == {hers}


def test_games_can_be_added_for_ten_minutes(browsers, monkeypatch):
    phone, school = browsers(2)
    school.known_duel()
    offer, now = school.sign_in(phone.key()), time.time()
    monkeypatch.setattr(time, "time", lambda: now + 9 * 60)
    assert school.get("/history").html.select("[name=join]")
    monkeypatch.setattr(time, "time", lambda: now + 10 * 60)
    page = school.submit(offer, join="y")
    assert (page.status, page.html.select("[name=join]"), listed(phone)) == (422, [], set())


def test_games_that_another_browser_shares_are_not_added(browsers):
    ann, school, ben = browsers(3)
    hers = school.known_duel().path
    her_key = school.key()
    offer = school.sign_in(ben.key())
    ann.sign_in(her_key)
    page = school.submit(offer, join="y")
    assert (page.status, page.html.select("[name=join]")) == (422, [])
    assert (listed(ann), listed(ben)) == ({hers}, set())


def test_the_history_names_a_link_by_its_rules_and_keeps_its_secret(visitor):
    visitor.submit(visitor.get("/challenge"), secret="01928", rules="five")
    history = visitor.get("/history")
    assert history.words(".sent b") == "Your challenge · Five digits"
    assert "01928" not in history.text


@pytest.mark.parametrize("is_daily", [True, False])
def test_a_second_attempt_waits_until_the_first_is_finished(browsers, is_daily):
    sender, phone, laptop = browsers(3)
    path = "/daily" if is_daily else sender.submit(sender.get("/challenge"), secret="4281").path
    first, _ = (one.submit(one.get(path), hint="y") for one in (phone, laptop))
    join(laptop, phone.key())
    (second,) = listed(phone) - {first.path}
    waiting, (_, fields) = phone.get(second), phone.get(first.path).form("give_up")
    assert (waiting.html.select("main form"), second in phone.get("/").response.text) == ([], False)
    assert waiting.html.select(f'main a[href="{first.path}"]')
    assert phone.client.post(second, data=fields | {"give_up": "y"}).status_code == 422
    phone.submit(phone.get(first.path), give_up="y")
    assert phone.submit(phone.get(second), give_up="y").winner == "none"


def test_a_guess_left_on_a_phone_does_not_cut_the_streak(browsers, monkeypatch):
    phone, laptop = browsers(2)
    for day in range(1, 8):
        monkeypatch.setattr(daily, "now", lambda day=day: datetime(2031, 3, day, tzinfo=UTC))
        if day == 5:
            phone.guess(phone.get("/daily"), "0123")
        solve(laptop)
    asked = phone.sign_in(laptop.key())
    history = phone.submit(asked, join="y")
    assert ("would be 7 days" in asked.text, history.data("streak")) == (True, ["7"])
    assert "A second attempt at the daily, 5 Mar Turn 2/7 · not counted" in history.text


def test_a_lost_challenge_stays_lost_though_another_attempt_began_first(browsers):
    sender, phone, laptop = browsers(3)
    link = sender.submit(sender.get("/challenge"), secret="4281").path
    begun = phone.guess(phone.get(link), *MISSES[:6])
    laptop.submit(laptop.guess(laptop.get(link), *MISSES[:5]), give_up="y")
    join(laptop, phone.key())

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
    join(phone, laptop.key())
    assert sender.get(link).words("[data-attempt] summary") == "moo gave up"


def test_of_two_unfinished_attempts_the_one_that_began_first_counts(browsers):
    first, later = browsers(2)
    begun = first.submit(first.get("/daily"), hint="y")
    later.guess(later.get("/daily"), "0123")
    first.submit(begun, hint="y")
    join(first, later.key())
    assert len(later.get("/daily").html.select("#hints li")) == 2


def test_an_attempt_at_a_link_that_turns_out_to_be_ones_own_stops_counting(browsers):
    laptop, phone = browsers(2)
    link = laptop.submit(laptop.get("/challenge"), secret="4281").path
    phone.guess(phone.get(link), "1234")
    history = join(phone, laptop.key())
    assert "still playing" not in phone.get(link).text
    assert "No games yet" in phone.submit(history, delete="y").text


def test_nor_does_a_first_guess_count_that_is_on_its_way_as_games_are_added(browsers, monkeypatch):
    laptop, phone = browsers(2)
    link = laptop.submit(laptop.get("/challenge"), secret="4281").path
    form, asked = phone.get(link), laptop.sign_in(phone.key())
    just_before(monkeypatch, "save", laptop, asked, join="y")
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


def test_a_game_that_is_on_its_way_during_a_sign_out_goes_to_nobody(browsers, monkeypatch, sql):
    (visitor,) = browsers(1)
    visitor.key()
    just_before(monkeypatch, "add", visitor, visitor.get("/device"), leave="y")
    assert visitor.solo("/solo", "break").status == 404
    assert sql("SELECT * FROM games").all() == []


def test_a_browser_that_is_signed_out_in_mid_move_leaves_the_game_whole(browsers, monkeypatch):
    phone, school = browsers(2)
    school.sign_in(phone.key())
    page = school.guess(school.known_duel(), "1234")
    just_before(monkeypatch, "save", phone, phone.get("/device"), renew="y")
    assert school.guess(page, "5940").status == 404
    assert phone.get(page.path).guesses(1) == ["1234"]


@contextmanager
def halfway_through_adding(action):
    def listener(_connection, _cursor, statement, *_):
        if statement.startswith("UPDATE challenges SET owner"):
            action()

    event.listen(Engine, "before_cursor_execute", listener)
    try:
        yield
    finally:
        event.remove(Engine, "before_cursor_execute", listener)


def test_a_move_waits_while_games_are_added_and_sees_them(browsers, database_url, sql):
    if database_url.startswith("postgresql"):
        name = database_url.rpartition("/")[2]
        sql(f"ALTER DATABASE {name} SET default_transaction_isolation = 'repeatable read'")
    phone, laptop = browsers(2)
    link = laptop.submit(laptop.get("/challenge"), secret="4281").path
    asked, form, sent = laptop.sign_in(phone.key()), phone.get(link), []

    def guess():
        sent.append(pool.submit(phone.guess, form, "4281"))
        assert not wait(sent, timeout=0.3).done

    with halfway_through_adding(guess), ThreadPoolExecutor(1) as pool:
        assert laptop.submit(asked, join="y").status == 200
    assert (sent[0].result().path, listed(phone)) == (link, set()), "it is now their own link"


def test_adding_that_fails_halfway_changes_nothing(browsers):
    phone, laptop = browsers(2)
    games, asked = [one.known_duel() for one in (laptop, phone)], laptop.sign_in(phone.key())
    with halfway_through_adding(lambda: 1 / 0):
        assert laptop.submit(asked, join="y").status == 500
    laptop.sign_out()
    assert (listed(laptop), listed(phone)) == tuple({game.path} for game in games)
