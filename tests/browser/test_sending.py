"""Double taps, slow servers and Back."""

import sqlite3
from contextlib import closing, contextmanager

import pytest
from playwright.sync_api import expect

from bullscows.log import write_log
from tests.browser.scenes import (
    DESKTOP,
    LANDSCAPE,
    PHONE,
    SCENES,
    answer_late,
    answered,
    known_duel,
    played,
    press,
    settled,
    start_duel,
    tap_tile,
    upload,
)
from tests.support.games import duel

pytestmark = pytest.mark.slow


def tap_again_and_again(page, control, times=2, between_ms=500):
    control.scroll_into_view_if_needed()
    box = control.bounding_box()
    for _ in range(times):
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
    return page


@pytest.mark.parametrize("guess", ["1234", "4281"])
def test_a_double_tap_on_guess_is_one_move_and_no_complaint(page, guess):
    address = page.url
    page.keyboard.type(guess)
    tap_again_and_again(page, page.locator("[data-key=enter]"))
    expect(page.locator("[data-side='1']")).to_have_count(1)
    assert (page.url, page.locator("[role=alert], details[open]").count()) == (address, 0)


@pytest.mark.parametrize("between_ms", [0, 300])
def test_three_taps_on_hint_give_three_hints(page, between_ms):
    tap_again_and_again(page, page.get_by_role("button", name="Hint"), 3, between_ms)
    expect(page.locator("#hints li")).to_have_count(3)


@pytest.mark.parametrize("screen", [PHONE, DESKTOP, LANDSCAPE])
def test_a_second_tap_on_pick_one_for_me_lands_on_nothing(open_page, screen):
    page = open_page(**screen)
    start_duel(page, "human", "easy")
    tap_again_and_again(page, page.get_by_role("button", name="Pick one for me"))
    expect(page.locator("#guess")).to_have_value("")
    expect(page.get_by_text("assisted")).to_have_count(0)


def test_without_a_script_a_second_log_from_the_same_form_gets_its_own_review(open_page):
    page = open_page(java_script_enabled=False)
    page.goto("/replay")
    form = page.content()
    page.route(
        "**/replay",
        lambda route: (
            route.fallback()
            if route.request.method == "POST"
            else route.fulfill(body=form, content_type="text/html; charset=utf-8")
        ),
    )
    for secret in "4281", "0472":
        page.goto("/replay")
        upload(page, "The log", write_log(duel("4568", secret, secret)).encode())
        press(page, "Review it")
        expect(page.locator("[data-guess]")).to_have_attribute("data-guess", secret)


def test_enter_on_an_empty_row_does_nothing(page):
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


@pytest.mark.parametrize(("prepare", "games"), [(home, 1), (finished, 2), (log_chosen, 1)])
def test_a_double_click_on_a_slow_server_starts_one_game(open_page, database, prepare, games):
    page = open_page(reduced_motion="reduce")
    button = page.get_by_role("button", name=prepare(page))
    settled(page)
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


def test_keys_that_waited_are_typed_after_a_refusal_too(page):
    answer_late(page, 600)
    page.keyboard.type("124\n5678\n")
    expect(page.get_by_role("alert")).to_contain_text("too many digits")
    expect(page.locator("#guess")).to_have_value("1245")
    assert played(page) == []


def test_guesses_that_are_typed_ahead_of_the_answers_are_all_played_in_order(page):
    answer_late(page, 300)
    page.keyboard.type("1234\n\n5678\n")
    page.keyboard.insert_text("9012")
    page.keyboard.press("Enter")
    assert played(page) == ["1234", "5678", "9012"]


@pytest.mark.parametrize("landed", [True, False])
def test_after_ten_seconds_a_guess_can_be_sent_again(open_page, landed):
    page = open_page()
    page.clock.install()
    known_duel(page, "9876")
    held = hold_next_move(page)
    if landed:
        held.fetch()
    page.keyboard.type("56")
    page.clock.run_for(10_000)
    expect(page.get_by_role("alert")).to_contain_text("send it again")
    expect(page.locator("#guess")).to_have_value("1234")
    page.keyboard.press("Enter")
    expect(page.locator("[data-side='1']")).to_have_count(1)
    expect(page.get_by_role("alert")).to_have_count(0)
    expect(page.locator("#guess")).to_have_value("56")


def test_a_move_that_cannot_be_sent_is_kept_for_another_try(open_page):
    page = open_page()
    known_duel(page, "9876")
    page.evaluate("() => { window.send = fetch; window.fetch = () => Promise.reject(); }")
    page.keyboard.type("1234\n")
    expect(page.get_by_role("alert")).to_contain_text("did not answer")
    page.evaluate("() => { window.fetch = window.send; }")
    page.click("[data-key=enter]")
    expect(page.locator("[data-guess='1234']")).to_be_visible()


def test_a_guess_that_could_not_be_sent_can_be_changed_and_no_hint_plays_it(page):
    page.evaluate("() => { window.send = fetch; window.fetch = () => Promise.reject(); }")
    page.keyboard.type("5670\n")
    expect(page.get_by_role("alert")).to_contain_text("did not answer")
    page.evaluate("() => { window.fetch = window.send; }")
    press(page, "Hint")
    page.keyboard.press("Backspace")
    page.keyboard.type("8\n")
    assert played(page) == ["5678"]


def test_a_tap_on_a_row_that_is_on_its_way_moves_no_caret_in_the_next(page):
    held = hold_next_move(page)
    tap_tile(page, 4)
    held.continue_()
    page.keyboard.type("5678\n")
    assert played(page) == ["1234", "5678"]


def test_a_fourth_tap_on_hint_that_had_to_wait_is_no_error(page):
    answer_late(page, 200)
    tap_again_and_again(page, page.get_by_role("button", name="Hint"), 4, 0)
    answered(page)
    assert (page.locator("#hints li").count(), page.get_by_role("alert").count()) == (3, 0)


def test_notes_switched_while_a_guess_is_on_its_way_changes_no_key_and_no_row(page):
    held = hold_next_move(page)
    page.keyboard.type("56")
    for _ in range(3):
        page.get_by_role("button", name="Notes").press("Enter")
    held.continue_()
    expect(page.locator("[data-guess='1234']")).to_be_visible()
    expect(page.locator("#guess")).to_have_value("56")
    expect(page.locator("[data-mark]")).to_have_count(0)


def test_an_answer_that_comes_after_ten_seconds_still_types_the_keys_that_waited(open_page):
    page = open_page()
    page.clock.install()
    known_duel(page, "9876")
    held = hold_next_move(page)
    page.keyboard.type("56")
    page.clock.run_for(10_000)
    expect(page.get_by_role("alert")).to_contain_text("send it again")
    page.keyboard.type("7")
    held.continue_()
    expect(page.locator("[data-guess='1234']")).to_be_visible()
    expect(page.locator("#guess")).to_have_value("567")


@pytest.mark.parametrize(("width", "height"), [(360, 640), (375, 553), (390, 844), (1280, 720)])
def test_a_second_tap_on_rematch_or_skip_starts_and_picks_nothing(open_page, width, height):
    page = open_page(**PHONE | {"viewport": {"width": width, "height": height}})
    known_duel(page, "9876", "4281")
    settled(page)
    tap_again_and_again(page, page.get_by_role("button", name="Rematch"))
    expect(page.get_by_label("Your secret")).to_be_visible()
    start_duel(page, "easy", "easy")
    address = page.url
    tap_again_and_again(page, page.get_by_role("button", name="Skip"))
    assert (page.url, page.locator("[data-winner]").is_visible()) == (address, True)
