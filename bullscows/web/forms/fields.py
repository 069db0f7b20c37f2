"""What every form is built from."""

from collections.abc import Callable
from typing import TypeVar

from flask_wtf import FlaskForm
from flask_wtf.file import FileField
from wtforms import StringField, ValidationError

from bullscows.rules import Code, InvalidCodeError, Rules
from bullscows.text import UnusableFileError, visible
from bullscows.text.decoding import Text, read_text

T = TypeVar("T")

_LONGEST_NAME = 30


class Form(FlaskForm):
    """A form that holds whatever this request sent. It gives Flask-WTF's calls their types."""

    class Meta:
        csrf = False  # CSRFProtect checks every POST, and the `post` macro writes the token.

    def __init__(self, **options: object) -> None:
        super().__init__(**options)  # type: ignore[no-untyped-call]

    def accepted(self) -> bool:
        """Whether this request sent the form, and it is valid."""
        return bool(super().validate_on_submit())  # type: ignore[no-untyped-call]


class CodeField(StringField):
    """A typed code. `data` keeps what was typed, and `read` gives the code."""

    def read(self, rules: Rules) -> Code:
        """The code under these rules, or ValidationError."""
        try:
            return rules.parse(self.data or "")
        except InvalidCodeError as error:
            raise ValidationError(str(error)) from error


class TextFileField(FileField):
    """An uploaded text file."""

    @property
    def file_name(self) -> str:
        """The name that the file came with, cut to a length that a heading can hold."""
        return visible(self.data.filename or "")[:_LONGEST_NAME]

    def read(self, reader: Callable[[Text], T]) -> T:
        """What the reader makes of the file's text, or ValidationError."""
        if not self.data:
            raise ValidationError("Choose a file to upload.")
        if (self.data.filename or "").lower().endswith(".zip"):
            raise ValidationError("That is a zip. Unzip it first, and upload the plain text file.")
        try:
            return reader(read_text(self.data.stream))
        except UnusableFileError as error:
            raise ValidationError(str(error)) from error
