"""What every form is built from."""

from flask_wtf import FlaskForm
from wtforms import StringField, ValidationError

from bullscows.rules import Code, InvalidCodeError, Rules


class Form(FlaskForm):
    """A form that holds whatever this request sent. It gives Flask-WTF's calls their types."""

    def __init__(self) -> None:
        super().__init__()  # type: ignore[no-untyped-call]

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
