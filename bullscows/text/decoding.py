"""Turns an uploaded file into lines of text, however an editor saved it."""

import codecs
import re

from bullscows.text.words import visible

MAX_FILE_MB = 1
MAX_FILE_BYTES = MAX_FILE_MB * 2**20

# UTF-32 comes first, because its little-endian mark starts with that of UTF-16.
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
# The Windows code pages of Japan, China (with Korea) and Taiwan have full-width digits.
_WIDE_CODE_PAGES = ("cp932", "gbk", "cp950")
_FULL_WIDTH_DIGIT = re.compile("[０-９]")
_LINE_END = re.compile("\r\r\n|\r\n|[\r\n\v\x85\u2028\u2029]")

# How the formats start that look like text in part. The others show by their control bytes.
_DOCUMENT = re.compile(r"\s*(\{\\rtf|%PDF|%!PS|<(!doctype|html|\?xml|svg)|MIME-Version:)", re.I)
_CONTROL_BYTE = re.compile("[\x00-\x08\x0e-\x19]")


class UnusableFileError(ValueError):
    """A file cannot be used at all. The message says why, in words fit for a player."""


def read_lines(data: bytes) -> list[str]:
    """The file's lines, trimmed and without invisible characters, or UnusableFileError."""
    if len(data) > MAX_FILE_BYTES:
        raise UnusableFileError(f"That file is over the limit of {MAX_FILE_MB} MB.")
    text = _decode(data)
    if _DOCUMENT.match(text) or _CONTROL_BYTE.search(text):
        raise UnusableFileError(
            "That file is a document, spreadsheet or picture. Save it as plain text (.txt or .csv)."
        )
    lines = [visible(line).strip() for line in _LINE_END.split(text)]
    if not any(lines):
        raise UnusableFileError("That file is empty.")
    return lines


def _decode(data: bytes) -> str:
    if encoding := _wide_encoding(data):
        return data.decode(encoding, errors="replace")
    data = data.removeprefix(codecs.BOM_UTF8)
    try:
        return data.decode()
    except UnicodeDecodeError:
        # Line by line, since text pasted together from two editors can mix encodings.
        return "".join(map(_decode_line, data.splitlines(keepends=True)))


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _BYTE_ORDER_MARKS.items():
        if data.startswith(mark):
            return encoding
    # UTF-16 without a mark shows by the zero byte beside each ASCII character.
    even, odd = data[::2].count(0), data[1::2].count(0)
    if max(even, odd) * 20 > len(data) and min(even, odd) * 4 < max(even, odd):
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _decode_line(line: bytes) -> str:
    text = line.decode(errors="replace")
    if "\ufffd" not in text:
        return text
    for code_page in _WIDE_CODE_PAGES:
        text = line.decode(code_page, errors="replace")
        if "\ufffd" not in text and _FULL_WIDTH_DIGIT.search(text):
            return text
    return line.decode("cp1252", errors="replace")
