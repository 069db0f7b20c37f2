"""No slip of a thumb costs a turn or a game."""

import pytest
from playwright.sync_api import expect

from tests.browser.fingers import key_at, middle, roll, slide, touch, touch_keys
from tests.browser.scenes import (
    LANDSCAPE,
    PHONE,
    known_duel,
    mark,
    played,
    press,
    send,
    settled,
    tap_tile,
)
from tests.support.games import solo

pytestmark = pytest.mark.slow


@pytest.fixture
def page(open_page):
    page = open_page(**PHONE, reduced_motion="reduce")
    known_duel(page, "9876", "1234")
    settled(page)
    return page


def below(page, key, by=3):
    box = page.locator(f"[data-key='{key}']").bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] + by


def test_a_low_tap_on_8_and_then_9_gives_nothing_up(page):
    nine = key_at(page, 9)
    touch(page, below(page, 8))
    touch(page, nine)
    assert page.input_value("#guess").endswith("9")
    assert (played(page), page.locator("[data-winner]").count()) == (["1234"], 0)


def test_a_tap_that_just_misses_delete_spends_no_turn(page):
    touch_keys(page, "5679")
    touch(page, below(page, "erase"))
    assert played(page) == ["1234"]


def test_a_low_tap_on_guess_takes_no_hint(page):
    page.set_viewport_size({"width": 360, "height": 1000})  # So that there is room below the keys.
    touch(page, below(page, "enter", by=10))
    page.reload()
    expect(page.get_by_text("assisted")).to_have_count(0)


@pytest.mark.parametrize("screen", [PHONE, LANDSCAPE])
def test_hint_and_both_steps_of_giving_up_are_a_fingers_width_from_the_keys(open_page, screen):
    page = open_page(**screen)
    known_duel(page, "9876", "1234")
    hint = page.locator("[name=hint]").bounding_box()
    page.get_by_text("Give up", exact=True).tap()
    keys = page.locator(".keypad").bounding_box()
    for box in hint, page.locator("[name=give_up]").bounding_box():
        assert box["y"] + box["height"] + 44 <= keys["y"]
    row = page.locator(".mine .turn").first.bounding_box()
    assert box["y"] + box["height"] <= row["y"] or row["x"] + row["width"] <= box["x"]


@pytest.mark.parametrize("script", [True, False])
def test_giving_up_asks_where_no_second_tap_falls_and_says_what_it_costs(open_page, script):
    page = open_page(**PHONE, java_script_enabled=script)
    page.goto("/daily", wait_until="networkidle")
    page.wait_for_timeout(600)
    asking = middle(page.get_by_text("Give up", exact=True))
    touch(page, asking, times=2, between_ms=600)
    expect(page.get_by_text("ends any streak")).to_be_visible()
    touch(page, middle(page.get_by_text("Keep playing")), times=2, between_ms=600)
    expect(page.locator("[name=give_up]")).to_be_hidden()
    touch(page, asking)
    touch(page, middle(page.locator("[name=give_up]")))
    expect(page.get_by_role("heading", name="You gave up.")).to_be_visible()


def test_a_double_tap_on_hint_leaves_the_proof_in_view(open_page, plant):
    page = open_page(**PHONE)
    plant(page, solo("9057", "9460", "3578", "0693"))
    press(page, "Hint")
    touch(page, middle(page.get_by_role("button", name="Hint")), times=2)
    expect(page.locator("#hints li")).to_have_count(3)
    for hint in page.locator("#hints li").all():
        expect(hint).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize("by_touch", [True, False])
def test_a_digit_too_many_is_refused_however_often_until_one_is_changed(page, by_touch):
    touch_keys(page, "56790")
    for _ in range(3):
        touch(page, key_at(page, "enter")) if by_touch else page.keyboard.down("Enter")
    page.keyboard.up("Enter")
    tap_tile(page, 4)
    press(page, "Hint")
    touch(page, key_at(page, "enter"))
    expect(page.get_by_role("alert")).to_contain_text("too many digits")
    touch_keys(page, ["0", "enter"])
    expect(page.locator("[data-side='1']")).to_have_count(2)
    assert played(page) == ["1234", "5670"]


def test_a_note_moves_no_typed_digit(page):
    mark(page, 1, 1, 3)
    touch_keys(page, [*"567", "enter"])
    expect(page.get_by_role("alert")).to_contain_text("3 digits")
    assert (page.input_value("#guess"), played(page)) == ("567", ["1234"])


def test_two_thumbs_that_overlap_type_both_digits_in_order(page):
    roll(page, key_at(page, 1), key_at(page, 5))
    touch_keys(page, "71")
    expect(page.locator("#guess")).to_have_value("1571")


def test_guess_acts_under_a_second_thumb_and_under_one_that_slides(page):
    touch_keys(page, "567")
    roll(page, key_at(page, 8), key_at(page, "enter"))
    expect(page.locator("[data-guess='5678']")).to_be_visible()
    touch_keys(page, "9012")
    slide(page, key_at(page, "enter"))
    assert played(page) == ["1234", "5678", "9012"]


def test_a_key_that_is_down_when_the_answer_comes_types_once(page):
    x, y = key_at(page, 3)
    screen, held = page.context.new_cdp_session(page), []
    page.route("**/games/*", lambda route: held.append(route), times=1)
    touch_keys(page, [*"5679", "enter"])
    screen.send(
        "Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]}
    )
    send(page, lambda: held[0].continue_())
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    touch_keys(page, "8")
    expect(page.locator("#guess")).to_have_value("38")


def test_a_paste_that_is_too_long_is_refused_like_a_key_too_many(page):
    page.keyboard.insert_text("56_90")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("too many digits")


@pytest.mark.parametrize("detail", [0, 1], ids=["Safari", "Firefox"])
def test_a_screen_readers_click_presses_each_key_once_and_moves_no_caret(page, detail):
    click = f"""control => control.dispatchEvent(new PointerEvent("click", {{
        bubbles: true, cancelable: true, detail: {detail}, clientX: 150}}))"""
    page.locator("#guess").evaluate(click)
    for key in *"5670", "erase", "8", "enter":
        page.locator(f"[data-key='{key}']").evaluate(click)
    assert played(page) == ["1234", "5678"]


def test_a_double_tap_switches_notes_on_once_though_an_iphone_calls_each_the_first(page):
    place = middle(page.get_by_role("button", name="Notes"))
    for _ in range(2):
        page.mouse.click(*place, click_count=1)
    expect(page.get_by_role("button", name="Notes", pressed=True)).to_be_visible()
