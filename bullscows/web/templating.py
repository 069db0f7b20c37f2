"""What every template can use: the presets, and ways to write a number, a score or an address."""

from flask import Flask

from bullscows.rules import PRESETS, score, turn_word
from bullscows.text import counted, percent
from bullscows.text.decoding import MAX_FILE_BYTES
from bullscows.web.shown.boards import pegs_of, sieve_of
from bullscows.web.shown.narration import rules_label, short_date
from bullscows.web.shown.sharing import address_of, own_address


def equip_templates(app: Flask) -> None:
    """Give the app's templates their settings, filters and functions."""
    app.jinja_options = {"trim_blocks": True, "lstrip_blocks": True}
    app.add_template_filter(percent)
    app.jinja_env.globals.update(PRESETS=PRESETS, MAX_FILE_BYTES=MAX_FILE_BYTES)
    words = counted, rules_label, short_date, turn_word
    for function in *words, address_of, own_address, pegs_of, score, sieve_of:
        app.add_template_global(function)
