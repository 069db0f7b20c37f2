"""What templates can call."""

from collections.abc import Callable, MutableMapping
from functools import lru_cache
from typing import Any

from flask import Flask, request, url_for
from flask.templating import Environment

from bullscows.coach import comment_on
from bullscows.game import daily
from bullscows.game.game import Due, Mode
from bullscows.rules import PRESETS
from bullscows.text.words import counted, percent
from bullscows.web import narration


class _Environment(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> dict[str, Any]:
        # Jinja's own ChainMap is walked at every include and import, a fifth of a page's cost.
        return {**self.globals, **(d or {})}


def equip_templates(app: Flask) -> None:
    """Give the app's templates their settings, filters and functions."""
    app.jinja_environment = _Environment
    app.jinja_options = {"trim_blocks": True, "lstrip_blocks": True}
    app.add_template_filter(percent)
    app.jinja_env.globals.update(
        Due=Due,
        Mode=Mode,
        PRESETS=PRESETS,
        comment_on=comment_on,
        counted=counted,
        ending=narration.ending,
        headline=narration.headline,
        here=here,
        label=narration.label,
        link=link,
        news=narration.news,
        progress=narration.progress,
        remembered=remembered,
        rules_name=narration.rules_name,
        share_text=daily.share_text,
        standing=narration.standing,
        summary=narration.summary,
        tags=narration.tags,
        title_of=narration.title,
    )


@lru_cache(maxsize=8)
def remembered(macro: Callable[..., str]) -> Callable[..., str]:
    """A macro that keeps what it drew. Each move's page repeats most of the one before."""
    return lru_cache(maxsize=2048)(macro)


def here() -> str:
    """The address of this page, or just the site's root for the many that no menu lists."""
    listed = request.view_args is not None and "game_id" not in request.view_args
    return request.script_root + (request.path if listed else "")


def link(endpoint: str, **values: Any) -> str:
    """`url_for`, remembered, for the dozen addresses that every page repeats."""
    return _link(request.script_root, endpoint, **values)


@lru_cache(maxsize=128)
def _link(_script_root: str, endpoint: str, **values: Any) -> str:
    return url_for(endpoint, **values)
