"""One whole duel in WebKit, the engine of every iPhone's browser, made to act as Safari 16."""

import os
import shutil
import subprocess
import time
from pathlib import Path

import pytest
from selenium.common import WebDriverException
from selenium.webdriver import ActionChains, WebKitGTK, WebKitGTKOptions, WebKitGTKService
from selenium.webdriver.common.by import By
from selenium.webdriver.support.select import Select
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.scenes import SETTLED
from tests.support.visitor import KNOWN_FILE

pytestmark = pytest.mark.slow

CAME_BACK = "return location.href == arguments[0] && !!document.querySelector(arguments[1])"
REST = 0.5  # Seconds for which a switch ignores a second tap.
MISSING = "WebKit or Xvfb is missing; on Debian, install webkit2gtk-driver and xvfb"


@pytest.fixture
def display():
    if not shutil.which("Xvfb") or not shutil.which("WebKitWebDriver"):
        pytest.skip(MISSING)
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as xvfb:
        yield f":{xvfb.stdout.readline().strip()}"
        xvfb.terminate()


@pytest.fixture
def safari(display):
    options = WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    options.add_argument("--features=-PopoverAttribute")
    service = WebKitGTKService(
        shutil.which("WebKitWebDriver"), env=os.environ | {"DISPLAY": display}
    )
    with WebKitGTK(options, service) as driver:
        driver.set_window_size(500, 800)
        yield driver


def test_a_whole_duel_with_notes_the_menu_and_back(safari, server, tmp_path):
    # The driver loses its footing while a page is replaced.
    waiting = WebDriverWait(safari, 15, 0.1, ignored_exceptions=[WebDriverException])

    def find(selector):
        return waiting.until(lambda _: safari.find_element(By.CSS_SELECTOR, selector))

    def go_back_twice_and_see(selector):
        safari.execute_script("setTimeout(() => history.go(-2))")
        waiting.until(lambda _: safari.execute_script(CAME_BACK, game, selector))

    def enter(code, then):
        find("[data-key]")
        waiting.until(lambda _: safari.execute_script(f"return ({SETTLED})()"))
        for key in [*code, "enter"]:
            find(f"[data-key='{key}']").click()
        find(then)

    def open_from_the_menu(address, then):
        find(".menu summary").click()
        find(f".menu a[href='{address}']").click()
        find(then)

    (tmp_path / "friend.txt").write_bytes(KNOWN_FILE)
    safari.get(server.address)
    Select(find("#second")).select_by_value("file")
    find("#second_file").send_keys(str(tmp_path / "friend.txt"))
    find(".setup .primary").click()
    enter("9876", then="#guess")
    enter("1234", then="[data-guess='1234']")
    game = safari.current_url

    shown = []
    for _ in range(2):
        shown.append(find(".menu nav").is_displayed())
        time.sleep(REST)
        find(".menu summary").click()
    assert (*shown, find(".menu nav").is_displayed()) == (False, True, False)
    assert safari.execute_script("return document.documentElement.scrollHeight <= innerHeight")

    ActionChains(safari).double_click(find("[data-digit='2']")).perform()
    assert find("[data-key='2']").get_attribute("data-mark") == "in"
    assert safari.execute_script("return String(getSelection())") == ""
    looks = []
    for _ in range(2):
        find("#notes").click()
        looks.append(find("#notes").value_of_css_property("background-color"))
        time.sleep(REST)
    assert looks[0] != looks[1]

    # Leave the game, come to it afresh and play on. The page left behind is now out of date.
    open_from_the_menu("/history", then="a.opens")
    find("a.opens").click()
    enter("4281", then="[data-winner='1']")
    safari.execute_script("document.body.dataset.left = true")
    go_back_twice_and_see("body:not([data-left]) [data-winner]")

    open_from_the_menu("/history", then=".games summary")
    find(".games summary").click()
    find("[name=delete]").click()
    find(".lost")
    go_back_twice_and_see(".lost [role=alert]")
