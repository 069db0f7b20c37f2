"""What templates can call."""

from flask import Flask

from bullscows.coach import comment_on
from bullscows.game import Due, Mode, Origin, daily
from bullscows.rules import PRESETS
from bullscows.text import counted, percent
from bullscows.web import narration


def equip_templates(app: Flask) -> None:
    """Give the app's templates their settings, filters and functions."""
    app.jinja_options = {"trim_blocks": True, "lstrip_blocks": True}
    app.add_template_filter(percent)
    app.jinja_env.globals.update(
        Due=Due,
        Mode=Mode,
        Origin=Origin,
        PRESETS=PRESETS,
        comment_on=comment_on,
        counted=counted,
        say=narration,
        share_text=daily.share_text,
    )
