"""A finished game's log."""

import re
from io import BytesIO

from flask import Blueprint, request, send_file
from flask.typing import ResponseReturnValue

from bullscows.log import write_log
from bullscows.text import visible
from bullscows.web.pages.lookup import finished_game
from bullscows.web.shown.narration import log_name

blueprint = Blueprint("logs", __name__)

_NOT_IN_FILE_NAMES = re.compile(r'[\\/:*?"<>|]+')
_LONGEST_NAME = 60  # Characters take up to four bytes, and file systems allow 255.


@blueprint.get("/games/<game_id>/log.txt")
def download(game_id: str) -> ResponseReturnValue:
    saved = finished_game(game_id)
    name = _file_name(request.args.get("name", "")) or log_name(saved)
    log = BytesIO(write_log(saved.game).encode())
    return send_file(log, "text/plain", as_attachment=True, download_name=name, max_age=0)


def _file_name(typed: str) -> str:
    """What was typed, made safe for a header and for any file system. Empty if nothing is left."""
    name = _NOT_IN_FILE_NAMES.sub("-", " ".join(visible(typed).split()))
    stem = re.sub(r"(?i)\.txt$", "", name)[:_LONGEST_NAME].strip(". -")
    return f"{stem}.txt" if stem else ""
