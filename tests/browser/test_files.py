import re

import pytest
from playwright.sync_api import expect

from tests.browser.scenes import PHONE, enter, press, start_duel, upload
from tests.support.visitor import KNOWN_FILE

pytestmark = pytest.mark.slow


def test_upload_a_file_duel_it_and_download_the_log(open_page, tmp_path):
    path = tmp_path / "friend.txt"
    path.write_bytes(b"My guesses\n" + KNOWN_FILE)
    page = open_page()
    page.goto("/")
    expect(page.get_by_label("Second player’s guess file")).to_be_hidden()
    page.get_by_label("Second player", exact=True).select_option("File")
    expect(page.get_by_label("First player’s guess file")).to_be_hidden()
    expect(page.get_by_label("Second player’s guess file")).to_be_visible()
    page.get_by_label("Second player’s guess file").set_input_files(path)
    page.get_by_role("button", name="Start the duel").click()

    page.get_by_text("See why").click()
    expect(page.locator("[data-skipped-line='1']")).to_be_visible()
    page.get_by_label("Your secret").fill("9876")
    page.get_by_role("button", name="Use it").click()
    for guess in ("1234", "4281"):
        page.get_by_label("Your guess").fill(guess)
        page.get_by_role("button", name="Guess", exact=True).click()
        expect(page.locator(f"[data-guess='{guess}']")).to_be_visible()

    page.get_by_text("under another name").click()
    page.get_by_label("File name of the log").fill("my win")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download").click()
    assert download.value.suggested_filename == "my win.txt"
    assert download.value.path().read_text().endswith("Interactive Player wins! :)\n")


@pytest.mark.parametrize(
    ("megabytes", "script"), [(1.5, False), (5, False), (15, False), (60, True)]
)
def test_an_oversized_upload_is_refused_on_its_form(open_page, tmp_path, megabytes, script):
    path = tmp_path / "video.mp4"
    path.write_bytes(bytes(int(megabytes * 2**20)))
    page = open_page(java_script_enabled=script)
    page.goto("/")
    page.get_by_label("Second player", exact=True).select_option("File")
    page.get_by_label("Second player’s guess file").set_input_files(path)
    page.get_by_role("button", name="Start the duel").click()
    expect(page.get_by_role("alert")).to_contain_text("1 MB")
    expect(page.get_by_label("Second player’s guess file")).to_be_visible()


@pytest.mark.parametrize("script", [True, False])
def test_a_large_file_that_is_no_longer_chosen_does_not_stop_the_duel(open_page, script):
    page = open_page(java_script_enabled=script)
    page.goto("/")
    page.select_option("#second", "file")
    upload(page, "Second player’s guess file", bytes(3 * 2**20))
    page.select_option("#second", "hard")
    press(page, "Start the duel")
    expect(page.get_by_label("Your secret")).to_be_visible()


def test_a_files_random_guesses_are_marked_and_its_skipped_lines_come_first(open_page):
    page = open_page(**PHONE)
    start_duel(page, "human", "file", b"title\n4281\n0123\n0124\n")
    expect(page.get_by_text("skipped line 1")).to_be_in_viewport(ratio=1)
    enter(page, "9876", "1234", "1345", "4271")
    rows = page.locator("[data-side='2']").all()
    assert ["random" in row.inner_text() for row in rows] == [False, False, True]


def test_in_a_rematch_each_file_keeps_its_number_and_shows_its_name(open_page):
    page = open_page(reduced_motion="reduce")
    page.goto("/")
    for seat, name, codes in ("first", "ann.txt", b"1234"), ("second", "ben.txt", b"5678"):
        page.select_option(f"#{seat}", "file")
        page.set_input_files(
            f"#{seat}_file", {"name": name, "mimeType": "text/plain", "buffer": codes}
        )
    headers = [re.compile(r"File Player 1\s+ann.txt"), re.compile(r"File Player 2\s+ben.txt")]
    press(page, "Start the duel")
    expect(page.locator(".board header")).to_have_text(headers)
    press(page, "Rematch")
    expect(page.locator(".board header")).to_have_text(headers[::-1])


@pytest.mark.parametrize(
    ("rules", "line"),
    [
        ("three", "3 different"),
        ("five", "8 guesses"),
        ("repeats", "1 to 6"),
        ("classic", "4 different"),
    ],
)
def test_the_sample_and_the_line_above_the_form_follow_the_rules(open_page, rules, line):
    page = open_page(java_script_enabled=False)
    page.goto("/")
    page.select_option("#rules", rules)
    page.select_option("#second", "file")
    expect(page.locator("p[data-for]:visible")).to_contain_text(line)
    with page.expect_download() as sample:
        page.get_by_role("link", name="Download a sample").click()
    upload(page, "Second player’s guess file", sample.value.path().read_bytes())
    press(page, "Start the duel")
    expect(page.get_by_label("Your secret")).to_be_visible()
    expect(page.locator("[data-skipped-line]")).to_have_count(0)
