"""Remakes the pictures in doc/images. Given a folder, shoots every kind of page into it instead.

python -m scripts.screenshots [FOLDER]
"""

import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from playwright.sync_api import sync_playwright

from tests.browser.scenes import DESKTOP, PHONE, SCENES
from tests.support import chromium
from tests.support.servers import PROJECT, Server

# A file, a scene, the browser's options, and whether to show what needs scrolling to.
Shot = tuple[Path, str, dict[str, Any], bool]


def for_the_docs() -> Iterator[Shot]:
    folder, phone = PROJECT / "doc" / "images", PHONE | {"device_scale_factor": 2}
    yield folder / "duel.png", "showcase", phone, False
    yield folder / "win.png", "daily-won", phone | {"color_scheme": "dark"}, False
    yield folder / "review.png", "review", {"viewport": {"width": 960, "height": 900}}, False


def everything(folder: Path) -> Iterator[Shot]:
    for scene in SCENES:
        yield folder / f"phone-{scene}.png", scene, PHONE, True
        yield folder / f"desktop-{scene}.png", scene, DESKTOP, True
        yield folder / f"dark-{scene}.png", scene, PHONE | {"color_scheme": "dark"}, True


def main() -> None:
    shots = everything(Path(sys.argv[1])) if sys.argv[1:] else for_the_docs()
    with (
        tempfile.TemporaryDirectory() as data,
        Server(f"sqlite:///{data}/games.sqlite3") as server,
        sync_playwright() as playwright,
    ):
        browser = chromium.launch(playwright)
        for path, scene, options, whole in shots:
            page = browser.new_page(base_url=server.address, reduced_motion="reduce", **options)
            page.context.site = server.address
            SCENES[scene](page)
            page.screenshot(path=path, full_page=whole)
            page.close()


if __name__ == "__main__":
    main()
