"""Turns a file's bytes into text."""

import re
from typing import IO

from bs4 import UnicodeDammit

from bullscows.text.lines import UnusableFileError

MAX_FILE_MB = 1
MAX_FILE_BYTES = MAX_FILE_MB * 2**20

_NOT_PLAIN_TEXT = re.compile(
    rb"""
    PK\x03\x04 | \xd0\xcf\x11\xe0                  # Word, Excel and their like, new and old
    | \x89PNG | \xff\xd8\xff | GIF8[79]a | RIFF.{4}WEBP | BM.{4}\0{4} | II\*\0 | MM\0\* | .{4}ftyp
    | (\xef\xbb\xbf)? \s* (\{\\rtf | %PDF | %!PS | <(!doctype|html|\?xml|svg) | MIME-Version:)
    """,
    re.VERBOSE | re.DOTALL | re.IGNORECASE,
)


def read_text(file: IO[bytes]) -> str:
    """The file's text, or UnusableFileError.

    Its encoding is that of its byte-order mark, else UTF-8, else Windows-1252.
    """
    data = file.read(MAX_FILE_BYTES + 1)
    if len(data) > MAX_FILE_BYTES:
        raise UnusableFileError(f"That file is over the limit of {MAX_FILE_MB} MB.")
    if _NOT_PLAIN_TEXT.match(data):
        raise UnusableFileError(
            "That file is a document, spreadsheet or picture. Save it as plain text (.txt or .csv)."
        )
    return UnicodeDammit(data, user_encodings=["utf-8", "cp1252"]).unicode_markup or ""
