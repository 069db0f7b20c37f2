"""What every form is built from."""

from flask_wtf import FlaskForm


class Form(FlaskForm):
    """A form that holds whatever this request sent. It gives Flask-WTF's calls their types."""

    def __init__(self) -> None:
        super().__init__()  # type: ignore[no-untyped-call]

    def accepted(self) -> bool:
        """Whether this request sent the form, and it is valid."""
        return bool(super().validate_on_submit())  # type: ignore[no-untyped-call]
