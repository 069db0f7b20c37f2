"""What must hold on every kind of page."""

import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.browser.scenes import PHONE, SCENES

pytestmark = pytest.mark.slow

# These show nothing that another scene does not.
VARIATIONS = {"challenged", "draw", "duel", "first-guess", "one-bad-file", "watched"}
# A link inside a sentence is exempt, and a label extends the target of the control that it wraps.
SMALL_TARGETS = """() => [...document.querySelectorAll("a, button, select, summary, input")]
    .filter(control => control.checkVisibility() && !control.matches(".skip, p:not(.actions) > a"))
    .filter(control => {
        const {width, height} = (control.closest("label") ?? control).getBoundingClientRect();
        return Math.min(width, height) < 43.9;
    }).map(control => control.outerHTML)"""
VIOLATIONS = """async (only) => (await axe.run({resultTypes: ["violations"], ...only})).violations
    .flatMap(rule => rule.nodes.map(node => `${rule.id}: ${node.html}`))"""
ZOOMING_FIELDS = """() => [...document.querySelectorAll("select, [type=text]")]
    .filter(field => parseFloat(getComputedStyle(field).fontSize) < 16)
    .map(field => field.outerHTML)"""


@pytest.mark.parametrize("scene", sorted(SCENES.keys() - VARIATIONS))
def test_it_is_accessible_in_both_schemes_and_fits_a_narrow_phone(open_page, server, scene):
    page = open_page(**PHONE | {"viewport": {"width": 320, "height": 640}}, reduced_motion="reduce")
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    SCENES[scene](page)
    assert all(url.startswith(server.address) for url in asked)
    assert page.evaluate("document.documentElement.scrollWidth") <= 320
    assert page.evaluate(SMALL_TARGETS) == page.evaluate(ZOOMING_FIELDS) == []
    page.evaluate(Axe().axe_script)
    assert page.evaluate(VIOLATIONS) == []
    page.emulate_media(color_scheme="dark")  # It changes nothing but colours.
    assert page.evaluate(VIOLATIONS, {"runOnly": ["color-contrast", "link-in-text-block"]}) == []
