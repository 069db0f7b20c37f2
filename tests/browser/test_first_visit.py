"""What someone sees who has never played."""

import pytest
from playwright.sync_api import expect

from tests.browser.scenes import (
    DESKTOP,
    PHONE,
    SCENES,
    enter,
    give_score,
    known_duel,
    press,
    start_solo,
)

pytestmark = pytest.mark.slow


@pytest.fixture
def page(open_page):
    return open_page(**PHONE, reduced_motion="reduce")


@pytest.mark.parametrize("scene", ["first-visit", "challenged", "classic-scoring"])
def test_the_empty_board_says_what_a_code_is_and_scores_an_example(page, scene):
    SCENES[scene](page)
    for words in "4 different digits", "If the secret were 4 2 8 1", "how many, never which":
        expect(page.get_by_text(words)).to_be_in_viewport(ratio=0.99)
    expect(page.get_by_role("img", name="1 bull and 2 cows")).to_be_in_viewport(ratio=0.99)


def test_the_first_real_score_is_put_in_words(page):
    known_duel(page, "9876", "1234")
    words = "1234 scored 1 bull and 2 cows. A score tells how many, never which."
    expect(page.get_by_text(words)).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize("screen", [PHONE, DESKTOP])
def test_pegs_stand_in_a_square_and_so_do_not_line_up_with_the_tiles(open_page, screen):
    page = open_page(**screen, reduced_motion="reduce")
    page.goto("/daily")
    enter(page, "1234")
    places = page.locator(".pegs i").evaluate_all(
        "all => all.map(p => [p.offsetLeft, p.offsetTop])"
    )
    assert [len(set(axis)) for axis in zip(*places, strict=True)] == [2, 2]


def test_someone_who_thought_of_1990_is_told_and_can_start_again(page):
    page.goto("/solo")
    expect(page.get_by_text("4 different digits")).to_be_visible()
    SCENES["conflict"](page)
    page.get_by_label("Your secret").fill("1990")
    press(page, "Reveal")
    expect(page.get_by_text("The digit 9 is repeated")).to_be_visible()
    press(page, "Start again")
    expect(page.get_by_text("Think of 4 different digits")).to_be_visible()
    give_score(page, 1, 1)


def test_score_and_use_it_say_what_is_missing_and_no_count_looks_chosen(page):
    SCENES["classic-scoring"](page)
    expect(page.locator(".counts input:focus")).to_have_count(0)
    page.get_by_role("button", name="Score").tap()
    expect(page.get_by_role("alert")).to_contain_text("Choose how many bulls")
    page.tap("[name=bulls][value='1']")
    expect(page.get_by_role("alert")).to_have_count(0)
    start_solo(page, "/solo", "I break your code")
    page.get_by_role("button", name="Use it").tap()
    expect(page.get_by_role("alert")).to_contain_text("Type a secret")
