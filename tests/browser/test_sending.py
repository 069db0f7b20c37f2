"""Double taps, slow servers and Back."""

import sqlite3
from contextlib import closing, contextmanager

import pytest
from playwright.sync_api import expect

from bullscows.log import write_log
from tests.browser.scenes import PHONE, SCENES, known_duel, press, start_duel, upload
from tests.support.games import duel


def double_tap(page, control, between_ms=150):
    control.scroll_into_view_if_needed()
    box = control.bounding_box()
    for _ in range(2):
        page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        page.wait_for_timeout(between_ms)


def hold_next_move(page):
    held = []
    page.route("**/games/*", lambda route: held.append(route), times=1)
    page.keyboard.type("1234\n")
    while not held:
        page.wait_for_timeout(20)
    return held[0]


@pytest.fixture
def page(open_page):
    page = open_page(**PHONE)
    known_duel(page, "9876")
    page.clock.set_fixed_time(page.evaluate("Date.now() / 1000 + 5"))  # So any two taps are a pair.
    return page


@pytest.mark.parametrize("guess", ["1234", "4281"])
def test_a_double_tap_on_guess_is_one_move_and_no_complaint(page, guess):
    address = page.url
    page.keyboard.type(guess)
    double_tap(page, page.locator("[data-key=enter]"))
    expect(page.locator("[data-side='1']")).to_have_count(1)
    assert (page.url, page.locator("[role=alert], details[open]").count()) == (address, 0)


def test_a_double_tap_on_hint_and_a_double_enter_act_once(page):
    double_tap(page, page.get_by_role("button", name="Hint"))
    expect(page.locator("#hints li")).to_have_count(1)
    page.keyboard.type("1234\n")
    expect(page.locator("[data-side='1']")).to_have_count(1)
    page.keyboard.press("Enter")
    page.wait_for_timeout(200)
    expect(page.get_by_role("alert")).to_have_count(0)


@contextmanager
def slow_server(database):
    """The server cannot save until this ends."""
    with closing(sqlite3.connect(database, isolation_level=None)) as link:
        link.execute("BEGIN IMMEDIATE")
        yield


def home(page):
    page.goto("/")
    return "Start the duel"


def finished(page):
    start_duel(page, "hard", "easy")
    return "Rematch"


def log_chosen(page):
    page.goto("/replay")
    upload(page, "The log", write_log(duel("4568", "4281", "4281")).encode())
    return "Review it"


@pytest.mark.parametrize("script", [True, False])
@pytest.mark.parametrize(("prepare", "games"), [(home, 1), (finished, 2), (log_chosen, 1)])
def test_a_double_click_on_a_slow_server_starts_one_game(
    open_page, database, prepare, games, script
):
    page = open_page(java_script_enabled=script, reduced_motion="reduce")
    button = page.get_by_role("button", name=prepare(page))
    address, box = page.url, button.bounding_box()
    with slow_server(database):
        for _ in range(2):
            page.mouse.click(box["x"] + 9, box["y"] + 9)
            page.wait_for_timeout(450)
    page.wait_for_url(lambda url: url != address)
    page.goto("/history")
    expect(page.locator(".games > li")).to_have_count(games)


def test_back_to_a_refused_form_shows_the_form(open_page):
    page = open_page()
    SCENES["file-refused"](page)
    page.select_option("#second", "hard")
    press(page, "Start the duel")
    page.go_back()
    expect(page.get_by_role("button", name="Start the duel")).to_be_visible()


def test_a_guess_shows_that_it_is_on_its_way_and_later_digits_are_kept(page):
    held = hold_next_move(page)
    page.keyboard.type("56")
    expect(page.get_by_text("Sending…")).to_be_visible()
    held.continue_()
    expect(page.locator("[data-guess='1234']")).to_be_visible()
    expect(page.locator("#guess")).to_have_value("56")


@pytest.mark.parametrize("landed", [True, False])
def test_after_ten_seconds_a_guess_can_be_sent_again(open_page, landed):
    page = open_page()
    page.clock.install()
    known_duel(page, "9876")
    held = hold_next_move(page)
    if landed:
        held.fetch()
    page.clock.run_for(10_000)
    expect(page.get_by_role("alert")).to_contain_text("send it again")
    expect(page.locator("#guess")).to_have_value("1234")
    page.keyboard.press("Enter")
    expect(page.locator("[data-side='1']")).to_have_count(1)
    expect(page.get_by_role("alert")).to_have_count(0)
    expect(page.locator("#guess")).to_have_value("")


def test_a_move_that_cannot_be_sent_is_kept_for_another_try(open_page):
    page = open_page()
    known_duel(page, "9876")
    page.evaluate("() => { window.send = fetch; window.fetch = () => Promise.reject(); }")
    page.keyboard.type("1234\n")
    expect(page.get_by_role("alert")).to_contain_text("did not answer")
    page.evaluate("() => { window.fetch = window.send; }")
    page.click("[data-key=enter]")
    expect(page.locator("[data-guess='1234']")).to_be_visible()
