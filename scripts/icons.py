"""Redraws static/icons from the favicon: the home screen's icons, and a link's picture in a chat.

python -m scripts.icons
"""

from playwright.sync_api import sync_playwright

from tests.support import chromium
from tests.support.servers import PROJECT

BULL = (PROJECT / "static" / "favicon.svg").read_text()
PAGE = """
<body style="margin: 0; height: 100vh; display: grid; place-content: center; place-items: center;
             background: #a8321f; color: #fff8ec; font: bold 96px Charter, Georgia, serif">
  <div style="width: {width}">{bull}</div>{words}
</body>
"""


def main() -> None:
    # A phone may cut an icon to a circle, so the bull keeps to its middle.
    pictures = {f"{side}": (side, side, "78vw", "") for side in (180, 192, 512)}
    pictures["preview"] = (1200, 630, "380px", "Bulls &amp; Cows")
    with sync_playwright() as playwright:
        page = chromium.launch(playwright).new_page()
        for name, (width, height, bull_width, words) in pictures.items():
            page.set_viewport_size({"width": width, "height": height})
            page.set_content(PAGE.format(width=bull_width, bull=BULL, words=words))
            page.screenshot(path=PROJECT / "static" / "icons" / f"{name}.png")


if __name__ == "__main__":
    main()
