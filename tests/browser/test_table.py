"""The feel of the game page."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.scenes import PHONE, SCENES, enter, known_duel, press, start_duel


@pytest.mark.parametrize("scene", ["duel", "guess-refused", "hints", "binary-game", "scoring"])
def test_the_board_and_its_control_fit_a_small_phone(open_page, scene):
    page = open_page(**PHONE)
    SCENES[scene](page)
    page.evaluate("scrollTo(0, 0)")
    expect(page.locator(".board").first.locator("li")).to_have_count(7)
    for part in (".boards", "form.controls"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("scene", ["draw", "revealed", "hints", "broken-code"])
def test_a_game_page_weighs_under_50_kb_with_all_its_assets(open_page, scene):
    page = open_page()
    SCENES[scene](page)
    fresh = open_page(storage_state=page.context.storage_state())
    responses = []
    fresh.on("response", responses.append)
    fresh.goto(page.url, wait_until="networkidle")
    icon = fresh.request.get("/static/favicon.svg")
    assert sum(len(response.body()) for response in [*responses, icon]) < 50_000


def test_a_screen_reader_hears_scores_replies_hints_errors_and_the_result(open_page):
    page = open_page()
    known_duel(page, "9876", "1234")
    heard = page.locator("[aria-live]")
    expect(heard).to_have_text(
        "You guessed 1 2 3 4: 1 bull and 2 cows. "
        "File Player guessed 0 1 2 3: 0 bulls and 0 cows. Turn 2/7."
    )
    press(page, "Hint")
    expect(heard).to_have_text("216 codes still fit.")
    enter(page, "1123")
    expect(page.get_by_role("alert")).to_contain_text("1 is repeated")
    expect(page.locator("#guess")).to_have_accessible_description(
        page.get_by_role("alert").inner_text()
    )
    enter(page, "4281")
    expect(heard).to_have_text(re.compile("^You guessed 4 2 8 1: 4 bulls and 0 cows. You win!"))
    expect(page.get_by_role("heading", name="You win!")).to_be_focused()


def test_the_notepad_survives_moves_and_reloads(open_page):
    page = open_page()
    SCENES["hints"](page)
    enter(page, "1345")
    page.reload()
    page.get_by_role("button", name="Notes").click()
    expect(page.get_by_role("button", name="5, out")).to_be_visible()
    expect(page.get_by_role("button", name="2, in")).to_be_visible()
    expect(page.get_by_label("Place 2")).to_have_value("2")
    page.get_by_role("button", name="Done").click()
    expect(page.get_by_role("button", name="5", exact=True)).to_have_attribute("data-mark", "out")


def test_a_half_typed_guess_survives_a_hint(open_page):
    page = open_page()
    known_duel(page, "9876")
    page.keyboard.type("12")
    press(page, "Hint")
    page.keyboard.type("34")
    expect(page.locator("#guess")).to_have_value("1234")


def test_digits_typed_while_a_move_is_on_its_way_are_kept(open_page):
    page = open_page()
    known_duel(page, "9876")
    held = []
    page.route("**/games/*", lambda route: held.append(route), times=1)
    page.keyboard.type("1234\n56")
    while not held:
        page.wait_for_timeout(20)
    held[0].continue_()
    expect(page.locator("[data-guess='1234']")).to_be_visible()
    expect(page.locator("#guess")).to_have_value("56")


def test_a_move_that_cannot_be_sent_is_kept_for_another_try(open_page):
    page = open_page()
    known_duel(page, "9876")
    page.evaluate("() => { window.send = fetch; window.fetch = () => Promise.reject(); }")
    page.keyboard.type("1234\n")
    expect(page.get_by_role("alert")).to_contain_text("did not answer")
    page.evaluate("() => { window.fetch = window.send; }")
    page.keyboard.press("Enter")
    expect(page.locator("[data-guess='1234']")).to_be_visible()


def test_a_game_between_computers_plays_out_and_can_be_skipped(open_page):
    page = open_page()
    page.clock.install(time=0)
    page.clock.pause_at(1)
    start_duel(page, "easy", "expert")
    shown, result = page.locator(".marks:visible"), page.locator("[data-winner]")
    expect(shown).to_have_count(0)
    page.clock.run_for(1200)
    expect(shown).to_have_count(1)
    expect(page.locator("[aria-live]")).to_contain_text("Easy AI guessed")
    expect(result).to_be_hidden()
    page.get_by_role("button", name="Skip").click()
    expect(shown).to_have_count(page.locator("[data-guess]").count())
    expect(result).to_be_visible()
    page.reload()
    expect(result).to_be_visible()


def test_the_run_at_your_code_plays_to_its_end_by_itself(open_page):
    page = open_page()
    page.clock.install(time=0)
    page.clock.pause_at(1)
    SCENES["broken-code"](page)
    expect(page.locator("[data-winner]")).to_be_hidden()
    page.clock.run_for(9000)
    expect(page.get_by_role("heading", name="Yeeha! I won!")).to_be_focused()


def test_the_daily_result_can_be_copied(open_page):
    page = open_page(permissions=["clipboard-read", "clipboard-write"])
    SCENES["daily"](page)
    page.get_by_role("button", name="Copy").click()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") == page.locator("#share").text_content()
