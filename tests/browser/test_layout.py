"""What is on the screen, and what stays where it is."""

import gzip
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from bullscows import Hard, Rules
from bullscows.game import Game, daily
from bullscows.players import Human
from tests.browser.scenes import (
    DESKTOP,
    LANDSCAPE,
    PHONE,
    SCENES,
    enter,
    give_score,
    known_duel,
    press,
    send,
    settled,
    start_solo,
)
from tests.support.games import MISSES

pytestmark = pytest.mark.slow

SCREENS = pytest.mark.parametrize(
    "screen", [PHONE, DESKTOP, LANDSCAPE], ids=["phone", "laptop", "landscape"]
)
# Among them a small iPhone, upright and on its side.
SIZES = [(360, 640), (375, 553), (1280, 720), (844, 340), (568, 320)]
# A score is readable if it lies within the page's width and its row, and nothing lies on it.
UNREADABLE = """() => [...document.querySelectorAll("[data-guess] .score > *")].filter(score => {
    score.scrollIntoView({block: "center"});
    const row = score.closest("li").getBoundingClientRect();
    return [score, ...score.children].some(part => {
        const box = part.getBoundingClientRect();
        const onTop = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
        return box.right > Math.min(row.right + 1, innerWidth) || box.top < row.top - 1
            || box.bottom > row.bottom + 1 || !score.contains(onTop);
    });
}).map(score => score.outerHTML)"""


def boxes(page, selector):
    found = page.locator(selector).evaluate_all(
        "all => all.map(e => e.getBoundingClientRect().toJSON())"
    )
    assert found, selector
    return [{side: round(at) for side, at in box.items()} for box in found]


def assert_in_view(page, *selectors):
    assert page.evaluate("scrollY") == 0
    screen = page.viewport_size
    for selector in selectors:
        for box in boxes(page, selector):
            assert -1 < box["top"] < box["bottom"] < screen["height"] + 1, selector
            assert -1 < box["left"] < box["right"] < screen["width"] + 1, selector


def assert_readable(page):
    settled(page)
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
    assert page.evaluate(UNREADABLE) == []


@SCREENS
def test_a_whole_duel_needs_no_scrolling_and_nothing_moves(open_page, screen):
    page = open_page(**screen, reduced_motion="reduce")
    known_duel(page, "9876")
    keys, (first,) = boxes(page, ".controls button:visible"), boxes(page, ".current")
    rows = []
    for guess in [*MISSES[:6], "4281"]:
        assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")
        assert boxes(page, ".controls button:visible") == keys
        page.keyboard.type(guess)
        send(page, page.locator("[data-key=enter]").click)
        rows.append(boxes(page, ".mine .turn"))
    assert (len(rows[0]), rows[0][0]) == (7, first)
    assert rows == [rows[0]] * 7
    assert_in_view(page, "[data-guess]", ".goal", ".result h2", ".result .actions")
    assert ["".join(goal.split()) for goal in page.locator(".goal").all_inner_texts()] == [
        "4281theirsecret",
        "yours:9876",
    ]


@pytest.mark.parametrize(("screen", "least"), [(PHONE, 40), (DESKTOP, 52)])
def test_classic_tiles_are_large(open_page, screen, least):
    page = open_page(**screen, reduced_motion="reduce")
    SCENES["duel"](page)
    assert min(min(box["width"], box["height"]) for box in boxes(page, "[data-digit]")) >= least


@pytest.mark.parametrize(
    "scene", ["secret", "binary-game", "scoring", "classic-scoring", "five", "duel"]
)
def test_every_way_to_play_fits_every_screen(open_page, scene):
    page = open_page(**PHONE, reduced_motion="reduce")
    SCENES[scene](page)
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        assert_in_view(page, ".turn", ":is(.controls, .tools) :is(button, label):visible")
        assert_readable(page)


def test_a_watched_file_is_legible_and_says_whose_secret_is_whose(open_page):
    page = open_page(**PHONE, reduced_motion="reduce")
    SCENES["watching-file"](page)
    assert_in_view(page, ".turn", ".steps button", ".skipped")
    parts = boxes(page, ".board:last-child .turn:not(.waiting) :is(.pegs, small)")
    assert all(a["bottom"] <= b["top"] or a["right"] <= b["left"] for a, b in pairwise(parts))
    expect(page.locator(".board header").first).to_have_text(
        "Medium AI looking for File Player’s secret: 0 4 7 2", use_inner_text=True
    )
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        assert_in_view(page, ".steps button")


def test_a_hand_scorer_sees_that_a_score_can_be_corrected_and_the_secret_revealed(open_page):
    page = open_page(**PHONE | {"viewport": {"width": 390, "height": 720}})
    for path, score in ("/solo", (1, 2)), ("/binary", (5, 2)):
        start_solo(page, path, "Think of a number")
        give_score(page, *score)
        assert len(boxes(page, ".corrections summary")) == 2
        assert_in_view(page, ".corrections summary")


def test_on_a_laptop_the_board_fills_the_height_and_pegs_are_large(open_page):
    page = open_page(viewport={"width": 1440, "height": 900}, reduced_motion="reduce")
    known_duel(page, "0124", "1234")
    assert 800 < boxes(page, ".turn.blank")[-1]["bottom"] <= 900
    assert min(box["width"] for box in boxes(page, ".pegs :not(.miss)")) >= 20


@SCREENS
@pytest.mark.parametrize("played", [0, 6])
def test_hints_and_refusals_move_no_key_and_the_reason_is_beside_its_row(open_page, screen, played):
    page = open_page(**screen, reduced_motion="reduce")
    known_duel(page, "9876", *MISSES[:played])
    keys = boxes(page, ".controls button:visible")
    for _ in range(3):
        press(page, "Hint")
        assert boxes(page, ".controls button:visible") == keys
        expect(page.locator("#hints")).to_be_in_viewport(ratio=0.99)
    enter(page, "1123")
    assert boxes(page, ".controls button:visible") == keys
    assert_in_view(page, "[role=alert]", ".current")
    (row,), (reason,) = boxes(page, ".current"), boxes(page, "[role=alert]")
    assert 0 <= reason["y"] - row["y"] - row["height"] < 10


def test_winning_the_daily_leaves_the_board_in_view(open_page, key):
    page = open_page(**PHONE, reduced_motion="reduce")
    secret = daily.puzzle(daily.today(), key).game.makers[0].secret
    page.goto("/daily")
    enter(page, *[code for code in MISSES if code != secret][:6], secret)
    assert_in_view(page, ".mine .solved", ".goal", "[data-guess]", ".result h2")


@pytest.mark.parametrize("scene", ["duel", "five", "watched", "broken-code", "binary-game"])
def test_every_score_can_be_read_with_large_text(open_page, scene):
    page = open_page(**PHONE, reduced_motion="reduce")
    SCENES[scene](page)
    for width, height in (320, 568), (360, 640), (844, 340):
        page.set_viewport_size({"width": width, "height": height})
        for size in "100%", "115%", "125%", "150%", "200%":
            page.evaluate(f"document.documentElement.style.fontSize = '{size}'")
            assert_readable(page)


@pytest.mark.parametrize("scene", ["duel", "broken-code", "binary-game"])
def test_so_it_can_where_a_phone_enlarges_the_text_and_nothing_else(open_page, scene):
    page = open_page(**PHONE, reduced_motion="reduce")
    SCENES[scene](page)
    page.evaluate("document.documentElement.style.setProperty('text-size-adjust', '130%')")
    assert_readable(page)


@pytest.mark.parametrize("length", range(3, 10))
def test_any_code_of_three_to_nine_places_is_drawn_on_eight_rows(open_page, plant, length):
    rules = Rules("123", length, repeats=True, turns=8)
    game = Game.duel(Hard(1), Human(), rules).dealt(rules.codes[-2], rules.codes[14])
    page = open_page(**PHONE, reduced_motion="reduce")
    plant(page, game.advance().play(rules.codes[5]).advance())
    expect(page.locator(".mine .turn")).to_have_count(8)
    assert_in_view(page, ".turn", ".controls button:visible")
    assert_readable(page)


def test_equal_turns_are_named_from_the_start(open_page):
    page = open_page(**PHONE)
    page.goto("/")
    page.get_by_label("Equal turns").check()
    press(page, "Start the duel")
    for _ in range(2):
        expect(page.locator(".heading")).to_contain_text("equal turns")
        enter(page, "9876")


@pytest.mark.parametrize(
    "scene", ["revealed", "broken-code", "daily", "two-bad-files", "one-bad-file"]
)
def test_a_game_page_weighs_under_35_kb_after_gzip_with_all_its_assets(open_page, scene):
    page = open_page(reduced_motion="reduce")
    SCENES[scene](page)
    fresh = open_page(storage_state=page.context.storage_state())
    responses = []
    fresh.on("response", responses.append)
    fresh.goto(page.url, wait_until="networkidle")
    icon = fresh.request.get("/static/favicon.svg")
    assert sum(len(gzip.compress(response.body())) for response in [*responses, icon]) < 35_000


def test_the_review_of_a_seven_turn_duel_fits_two_phone_screens(open_page):
    page = open_page(**PHONE)
    SCENES["draw"](page)
    send(page, page.get_by_role("link", name="Review").click)
    expect(page.locator("[data-guess]")).to_have_count(14)
    assert page.evaluate("document.documentElement.scrollHeight") <= 2 * 640


def test_with_large_text_the_row_and_the_newest_score_stay_with_the_keys(open_page):
    page = open_page(**PHONE, reduced_motion="reduce")
    known_duel(page, "9876", *MISSES[:3])
    page.evaluate("document.documentElement.style.fontSize = '200%'; scrollTo(0, 9999)")
    keys = boxes(page, ".keypad")
    page.keyboard.type("5940")
    send(page, page.locator("[data-key=enter]").tap)
    assert boxes(page, ".keypad")[0] == pytest.approx(keys[0], abs=1)
    for part in ".current", "[data-guess='5940']", ".keypad":
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)


def test_the_daily_and_start_are_on_the_first_screen_and_the_chosen_players_are_described(
    open_page,
):
    page = open_page(**PHONE | {"viewport": {"width": 390, "height": 844}})
    known_duel(page, "9876")
    page.goto("/")
    page.select_option("#first", "expert")
    assert_in_view(page, ".today .button", ".resume", ".setup .primary")
    expect(page.locator(".about-player:visible b")).to_have_text(["Casual AI:", "Expert AI:"])


@pytest.mark.parametrize(("width", "height"), [*SIZES, (1440, 900)])
def test_the_word_guess_fits_its_key(open_page, width, height):
    page = open_page(viewport={"width": width, "height": height})
    known_duel(page, "9876")
    key = page.get_by_role("button", name="Guess", exact=True)
    assert key.evaluate("key => key.scrollWidth") <= key.evaluate("key => key.clientWidth")
