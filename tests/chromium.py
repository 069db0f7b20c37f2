"""Finds and starts the system's Chromium."""

import os
import shutil

MISSING = "Chromium is not on PATH; install it, or name it in BULLSCOWS_CHROMIUM"


def find_chromium():
    names = [os.environ.get("BULLSCOWS_CHROMIUM"), "chromium", "chromium-browser", "google-chrome"]
    return next(filter(None, map(shutil.which, filter(None, names))), None)


def launch(playwright):
    return playwright.chromium.launch(executable_path=find_chromium(), args=["--disable-quic"])
