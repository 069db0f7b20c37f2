"""Finds and starts the system's Chromium."""

import os
import shutil

MISSING = "Chromium is not on PATH; install it, or name it in BULLSCOWS_CHROMIUM"
# The headless shell is the same browser without its windows, and starts pages much faster.
_NAMES = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]


def find_chromium():
    names = [os.environ.get("BULLSCOWS_CHROMIUM"), *_NAMES]
    return next(filter(None, map(shutil.which, filter(None, names))), None)


def launch(playwright):
    return playwright.chromium.launch(executable_path=find_chromium(), args=["--disable-quic"])
