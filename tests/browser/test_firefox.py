"""One whole game in Firefox, by mouse, by keyboard and as a screen reader plays it."""

import shutil
import subprocess

import pytest
from marionette_driver import By, Wait
from marionette_driver.keys import Keys
from marionette_driver.marionette import Marionette

from tests.browser.scenes import SETTLED
from tests.support.servers import free_port
from tests.support.visitor import Visitor

pytestmark = pytest.mark.slow

FIREFOX = shutil.which("firefox-esr") or shutil.which("firefox")
# The default action of a control, through the interface that screen readers use.
ACTIVATE = """
const service = Cc["@mozilla.org/accessibilityService;1"].getService(Ci.nsIAccessibilityService);
const accessible = service.getAccessibleFor(arguments[0]);
accessible?.doAction(0);
return Boolean(accessible);
"""


@pytest.fixture
def firefox(tmp_path):
    if not FIREFOX:
        pytest.skip("Firefox is missing; on Debian, install firefox-esr")
    port = free_port()
    (tmp_path / "user.js").write_text(
        f'user_pref("marionette.port", {port});\nuser_pref("accessibility.force_disabled", -1);\n'
    )
    options = ["--headless", "--marionette", "--remote-allow-system-access", "--no-remote"]
    command = [FIREFOX, *options, "--profile", tmp_path]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            driver = Marionette("127.0.0.1", port=port)
            driver.start_session(timeout=60)
            driver.timeout.implicit = 15
            yield driver
            driver.delete_session()
        finally:
            process.terminate()


def test_a_whole_game_by_mouse_keyboard_and_screen_reader(firefox, server):
    sender = Visitor(server.address)
    (link,) = sender.submit(sender.get("/challenge"), secret="4281").data("challenge")
    waiting = Wait(firefox, timeout=15)

    def find(selector):
        return firefox.find_element(By.CSS_SELECTOR, selector)

    def activate(selector):
        control = [find(selector)]
        waiting.until(lambda _: firefox.execute_script(ACTIVATE, control, sandbox="system"))

    def row_reads(text):
        waiting.until(lambda _: find("#guess").get_property("value") == text, message=text)

    firefox.navigate(link)
    waiting.until(lambda _: firefox.execute_script(f"return ({SETTLED})()"))
    for key in *"5670", "erase", "9", "enter":
        find(f"[data-key='{key}']").click()
    find("[data-guess='5679']")

    find("#guess").send_keys("0", "1", "2", "9", Keys.BACK_SPACE, "3", Keys.ENTER)
    find("[data-guess='0123']")

    activate("#guess")
    for key, row in ("4", "4"), ("2", "42"), ("9", "429"), ("erase", "42"), ("8", "428"):
        activate(f"[data-key='{key}']")
        row_reads(row)
    activate("[data-key='1']")
    row_reads("4281")
    activate("[data-key=enter]")
    find("[data-winner='1']")
    rows = firefox.find_elements(By.CSS_SELECTOR, "[data-guess]")
    assert [row.get_attribute("data-guess") for row in rows] == ["5679", "0123", "4281"]
