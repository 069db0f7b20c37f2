"""Turns a file's bytes into text."""

import logging
import re
from typing import IO, NamedTuple

from bs4 import UnicodeDammit

from bullscows.text.lines import UnusableFileError

MAX_FILE_MB = 1
MAX_FILE_BYTES = MAX_FILE_MB * 2**20

# How Word and Excel files start, new and old, and then pictures and videos.
_BINARY = re.compile(
    rb"PK\x03\x04|\xd0\xcf\x11\xe0"
    rb"|\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|BM....\0{4}|II\*\0|MM\0\*|\0\0..ftyp",
    re.DOTALL,
)
_MARKUP = re.compile(r"\s*(\{\\rtf|%PDF|%!PS|<(!doctype|html|\?xml|svg)|MIME-Version:)", re.I)

# Whoever sent the file is told of a line that cannot be read. The server's log need not be.
logging.getLogger("bs4.dammit").setLevel(logging.ERROR)


class Text(NamedTuple):
    """A file's text, and whether its encoding could hold any character."""

    content: str
    is_unicode: bool


def read_text(file: IO[bytes]) -> Text:
    """The file's text, or UnusableFileError.

    Its encoding is that of its byte-order mark, else UTF-8, else Windows-1252.
    """
    data = file.read(MAX_FILE_BYTES + 1)
    if len(data) > MAX_FILE_BYTES:
        raise UnusableFileError(f"That file is over the limit of {MAX_FILE_MB} MB.")
    decoded = UnicodeDammit(data, user_encodings=["utf-8", "cp1252"])
    text = decoded.unicode_markup or ""
    if _BINARY.match(data) or _MARKUP.match(text):
        raise UnusableFileError(
            "That file is a document, spreadsheet or picture. Save it as plain text (.txt or .csv)."
        )
    return Text(text, str(decoded.original_encoding).startswith("utf"))
