import pytest
from playwright.sync_api import expect

from tests.support.visitor import KNOWN_FILE


def test_upload_a_file_duel_it_and_download_the_log(open_page, tmp_path):
    upload = tmp_path / "friend.txt"
    upload.write_bytes(b"My guesses\n" + KNOWN_FILE)
    page = open_page()
    page.goto("/")
    expect(page.get_by_label("Second player’s guess file")).to_be_hidden()
    page.get_by_label("Second player", exact=True).select_option("File")
    expect(page.get_by_label("First player’s guess file")).to_be_hidden()
    expect(page.get_by_label("Second player’s guess file")).to_be_visible()
    page.get_by_label("Second player’s guess file").set_input_files(upload)
    page.get_by_role("button", name="Start the duel").click()

    expect(page.locator("[data-skipped-line='1']")).to_be_visible()
    page.get_by_label("Your secret").fill("9876")
    page.get_by_role("button", name="Use it").click()
    for guess in ("1234", "4281"):
        page.get_by_label("Your guess").fill(guess)
        page.get_by_role("button", name="Guess", exact=True).click()
        expect(page.locator(f"[data-guess='{guess}']")).to_be_visible()

    page.get_by_label("File name of the log").fill("my win")
    with page.expect_download() as download:
        page.get_by_role("button", name="Save the log").click()
    assert download.value.suggested_filename == "my win.txt"
    assert download.value.path().read_text().endswith("Interactive Player wins! :)\n")


@pytest.mark.parametrize("megabytes", [1.5, 5, 15])
def test_an_oversized_upload_is_refused_on_our_own_page(open_page, tmp_path, megabytes):
    upload = tmp_path / "video.mp4"
    upload.write_bytes(bytes(int(megabytes * 2**20)))
    page = open_page(java_script_enabled=False)
    page.goto("/")
    page.get_by_label("Second player", exact=True).select_option("File")
    page.get_by_label("Second player’s guess file").set_input_files(upload)
    page.get_by_role("button", name="Start the duel").click()
    expect(page.get_by_role("alert")).to_contain_text("1 MB")
