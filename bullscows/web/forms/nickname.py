"""The form that puts a name on a row of a challenge's table."""

import re

from wtforms import StringField
from wtforms.validators import Length

from bullscows.text import JOINERS, visible
from bullscows.web.forms.fields import Form

_LONGEST = 20


def _tidied(typed: str | None) -> str:
    shown = re.sub(f"[^{JOINERS}]+", lambda part: visible(part[0]), typed or "")
    return " ".join(shown.split()).strip(f" {JOINERS}")


class NicknameForm(Form):
    """An empty name takes the old one off."""

    nickname = StringField(
        "Your name",
        [Length(max=_LONGEST, message=f"A name can have up to {_LONGEST} characters.")],
        filters=[_tidied],
    )
