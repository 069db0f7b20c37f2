"""Watching the computer."""

import pytest
from playwright.sync_api import expect

from bullscows import CLASSIC, Easy, Game, Hard
from bullscows.players import Codemaker
from tests.browser.scenes import PHONE, SCENES, start_duel
from tests.support import naive
from tests.support.games import MISSES, duel

pytestmark = pytest.mark.slow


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


def test_each_step_of_an_eliminating_ai_strikes_out_the_codes_that_its_score_removed(page, plant):
    game = Game.solo(Hard(1), Codemaker()).dealt("4281").advance()
    plant(page, game)
    codes, listed = CLASSIC.codes, 0
    for clue in game.sides[0].board.clues:
        page.get_by_role("button", name="Next").click()
        before, codes = codes, naive.fitting(codes, [clue])
        lesson = page.locator(".lesson:visible")
        expect(lesson).to_contain_text(clue.guess)
        assert lesson.locator(".sieve b").all_text_contents() == (codes if len(codes) <= 60 else [])
        struck = [code for code in before if code not in codes and len(before) <= 60]
        assert lesson.locator("s").all_text_contents() == struck
        listed += bool(struck)
    assert listed


@pytest.mark.parametrize(("width", "height", "least"), [(360, 640, 32), (640, 360, 20)])
def test_two_ais_use_the_screen_and_the_newest_row_is_in_view(
    open_page, plant, width, height, least
):
    page = open_page(
        **PHONE | {"viewport": {"width": width, "height": height}}, reduced_motion="reduce"
    )
    plant(page, duel("4568", "4281", *MISSES, *MISSES, players=(Hard(1), Easy(2))))
    page.get_by_role("button", name="Watch again").click()
    for _ in range(14):
        page.keyboard.press("Enter")
        for part in ".fresh", ".steps":
            expect(page.locator(part)).to_be_in_viewport(ratio=0.95)
    assert page.locator(".fresh b").first.bounding_box()["width"] >= least


def test_after_skip_the_result_is_in_view_even_below_two_long_boards(open_page):
    page = open_page(**PHONE)
    SCENES["two-bad-files"](page)
    page.get_by_role("button", name="Skip").tap()
    expect(page.locator("[data-winner]")).to_be_in_viewport(ratio=0.99)
