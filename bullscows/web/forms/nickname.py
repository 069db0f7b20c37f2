"""The form that puts a name on a row of a challenge's results."""

import re
import unicodedata

from wtforms import StringField, ValidationError
from wtforms.validators import Length

from bullscows.text import JOINERS, visible
from bullscows.web.forms.fields import Form

_LONGEST = 20
_SHAPERS = f"{JOINERS}\ufe0e\ufe0f"  # The last two choose how a sign is drawn, as in ❤️.
_BLANK_BRAILLE = "\u2800"
_TAKEN = ("you", "the sender", "a friend")  # What the results call those without a name.


def _tidied(typed: str | None) -> str:
    spaced = (typed or "").replace(_BLANK_BRAILLE, " ")
    name = " ".join(re.sub(f"[^{_SHAPERS}]+", lambda part: visible(part[0]), spaced).split())
    return name if visible(name).strip() else ""


class NicknameForm(Form):
    """An empty name takes the old one off."""

    nickname = StringField(
        "Your name",
        [Length(max=_LONGEST, message=f"A name can have up to {_LONGEST} characters.")],
        filters=[_tidied],
    )

    def validate_nickname(self, field: StringField) -> None:
        reads_as = unicodedata.normalize("NFKC", visible(field.data or "")).strip().casefold()
        if reads_as in _TAKEN:
            raise ValidationError(f"Friends would misread “{field.data}”. Choose another name.")
