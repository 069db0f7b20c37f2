"""Watching the computer."""

import pytest
from playwright.sync_api import expect

from tests.browser.scenes import SCENES, start_duel


@pytest.fixture
def page(open_page):
    page = open_page()
    page.clock.install(time=0)
    page.clock.pause_at(1)
    return page


def test_a_student_can_stop_at_any_guess_and_skip_to_the_end(page):
    start_duel(page, "easy", "expert")
    shown, result = page.locator(".left:visible"), page.locator("[data-winner]")
    expect(shown).to_have_count(0)
    page.clock.run_for(1300)
    expect(shown).to_have_count(1)
    expect(page.locator("[aria-live]")).to_contain_text("Easy AI guessed")
    for name, count in ("Back", 0), ("Next", 1), ("Back", 0):
        page.get_by_role("button", name=name).click()
        page.clock.run_for(5000)
        expect(shown).to_have_count(count)
    expect(result).to_be_hidden()
    page.get_by_role("button", name="Skip").click()
    expect(shown).to_have_count(page.locator("[data-guess]").count())
    expect(result).to_be_visible()
    page.reload()
    expect(result).to_be_visible()


def test_the_trial_counter_follows_the_guesses_to_the_end(page):
    SCENES["broken-code"](page)
    for trial in range(1, page.locator("[data-guess]").count() + 1):
        page.clock.run_for(1200)
        expect(page.locator(".progress")).to_contain_text(f"Trial {trial}/7")
        expect(page.locator("[data-winner]")).to_be_hidden()
    page.clock.run_for(1200)
    expect(page.get_by_role("heading", name="Yeeha! I won!")).to_be_focused()
