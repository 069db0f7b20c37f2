"""What templates can call."""

from flask import Flask

from bullscows import coach
from bullscows.game import Due, Mode, Origin, challenge
from bullscows.rules import PRESETS, score, turn_word
from bullscows.text import counted, percent
from bullscows.text.decoding import MAX_FILE_BYTES
from bullscows.web import boards, narration, sharing


def equip_templates(app: Flask) -> None:
    """Give the app's templates their settings, filters and functions."""
    app.jinja_options = {"trim_blocks": True, "lstrip_blocks": True}
    app.add_template_filter(percent)
    app.jinja_env.globals.update(
        Due=Due,
        Mode=Mode,
        Origin=Origin,
        PRESETS=PRESETS,
        MAX_FILE_BYTES=MAX_FILE_BYTES,
        board_layout=boards.board_layout,
        pegs_of=boards.pegs_of,
        plays_itself=boards.plays_itself,
        sieve_of=boards.sieve_of,
        turn_word=turn_word,
        coach=coach,
        challenge=challenge,
        sharing=sharing,
        counted=counted,
        score=score,
        say=narration,
    )
