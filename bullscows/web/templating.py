"""What templates can call."""

from functools import lru_cache
from typing import Any

from flask import Flask, request, url_for

from bullscows import daily
from bullscows.game import Due, Mode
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
        PRESETS=PRESETS,
        counted=counted,
        ending=narration.ending,
        headline=narration.headline,
        label=narration.label,
        link=link,
        news=narration.news,
        progress=narration.progress,
        rules_name=narration.rules_name,
        share_text=daily.share_text,
        standing=narration.standing,
        summary=narration.summary,
        title_of=narration.title,
    )


def link(endpoint: str, **values: Any) -> str:
    """`url_for`, remembered, for the dozen addresses that every page repeats."""
    return _link(request.script_root, endpoint, **values)


@lru_cache(maxsize=128)
def _link(_script_root: str, endpoint: str, **values: Any) -> str:
    return url_for(endpoint, **values)
