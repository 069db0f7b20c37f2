"""The row that is being typed."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.scenes import PHONE, SCENES, enter, known_duel, press, send, start_duel, tap_tile

pytestmark = pytest.mark.slow


@pytest.fixture
def page(open_page):
    page = open_page(**PHONE)
    known_duel(page, "9876")
    return page


def row(page):
    return "".join(tile or "_" for tile in page.locator(".entry b").all_text_contents())


def tap_keys(page, *keys):
    for key in keys:
        page.tap(f"[data-key='{key}']")


def test_keys_act_on_the_row_with_no_control_in_focus(page):
    for key in "1", "2", "3", "5", "Backspace", "4", "Enter":
        page.click("h1")
        page.keyboard.press(key)
    expect(page.locator("[data-guess='1234']")).to_be_visible()


def test_enter_on_a_focused_button_presses_that_button(page):
    page.keyboard.type("1234")
    send(page, lambda: page.get_by_role("button", name="Hint").press("Enter"))
    assert (page.locator("#hints li").count(), row(page)) == (1, "1234")


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ("1 _ 3 4", "1_34"),
        ("1 ? 3 4 2", "1234"),
        ("ArrowRight 2 ArrowRight 4 1 3", "1234"),
        ("1 2 3 ArrowLeft ArrowLeft 9", "193_"),
        ("1 2 3 4 Backspace Backspace", "12__"),
        ("1 2 Control+a Backspace 7", "7___"),
        ("9 7 5 3 ArrowLeft ArrowLeft Delete 0", "9703"),
        ("9 7 5 3 ArrowLeft ArrowLeft Control+x", "97_3"),
        ("9 7 Delete", "97__"),
        ("9 7 5 3 1 Escape 2", "2___"),
    ],
)
def test_keys_leave_gaps_and_the_caret_returns_to_them(page, keys, expected):
    for key in keys.split():
        page.keyboard.press(key)
    assert row(page) == expected


def test_a_tapped_tile_is_replaced_or_erased_in_its_place(page):
    tap_keys(page, *"123")
    tap_tile(page, 2)
    tap_keys(page, "9", "4")
    assert row(page) == "1934"
    tap_tile(page, 1)
    tap_keys(page, "erase")
    assert row(page) == "_934"
    tap_keys(page, "0", "5")
    assert row(page) == "0934"


@pytest.mark.parametrize(
    ("typed", "wrong", "reason"), [("5567", ["5", "5"], "5 is repeated"), ("12a3", ["a"], "“a”")]
)
def test_what_is_typed_is_shown_marked_and_refused_at_no_cost(page, typed, wrong, reason):
    page.keyboard.type(typed)
    assert (row(page), page.locator(".wrong").all_text_contents()) == (typed, wrong)
    send(page, lambda: page.keyboard.press("Enter"))
    expect(page.get_by_role("alert")).to_contain_text(reason)
    assert (row(page), page.locator("[data-guess]").count()) == (typed, 0)


@pytest.mark.parametrize("pieces", [list("０１２３"), ["０１２３"], ["0 1-2, 3"], list("0-1 2,3")])
def test_full_width_and_pasted_digits_show_in_the_tiles(page, pieces):
    for piece in pieces:
        page.keyboard.insert_text(piece)
    assert row(page) == "0123"


def test_a_half_typed_guess_survives_a_hint(page):
    page.keyboard.type("12")
    press(page, "Hint")
    page.keyboard.type("34")
    assert row(page) == "1234"


def test_after_a_refused_score_the_keyboard_gives_bulls_then_cows(open_page):
    page = open_page()
    SCENES["classic-scoring"](page)
    for score in "31", "02":
        send(page, lambda score=score: page.keyboard.type(f"{score}\n"))
    expect(page.locator("[data-bulls='0'][data-cows='2']")).to_be_visible()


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


def test_a_gap_in_a_refused_row_is_filled_next(page):
    tap_keys(page, *"9573")
    tap_tile(page, 2)
    tap_keys(page, "erase")
    send(page, page.locator("[data-key=enter]").tap)
    tap_keys(page, "6")
    assert row(page) == "9673"


def test_a_score_typed_straight_after_enter_is_whole_and_backspace_retypes_a_count(open_page):
    page = open_page()
    SCENES["classic-scoring"](page)
    page.clock.set_fixed_time(0)
    page.keyboard.type("01\n")
    expect(page.locator("[data-guess]")).to_have_count(1)
    for key in "2", "Backspace", "1", "0":
        page.keyboard.press(key)
    assert [radio.input_value() for radio in page.locator(".counts :checked").all()] == ["1", "0"]


def test_a_key_too_many_is_refused_at_no_cost_in_a_secret_and_in_a_guess(open_page):
    page = open_page()
    start_duel(page, "human", "easy", rules="five")
    for typed, field in ("098765", "#secret"), ("134579", "#guess"):
        page.keyboard.type(typed)
        expect(page.get_by_text("Row full")).to_be_visible()
        page.get_by_role("button", name=re.compile("^(Guess|Use it)$")).dblclick()
        expect(page.get_by_role("alert")).to_contain_text("too many digits")
        expect(page.locator("[aria-busy]")).to_have_count(0)
        assert (page.input_value(field), page.locator("[data-guess]").count()) == (typed[:5], 0)
        page.keyboard.press("Backspace")
        send(page, lambda typed=typed: page.keyboard.type(f"{typed[-1]}\n"))
    expect(page.locator("[data-guess='13459']")).to_be_visible()
