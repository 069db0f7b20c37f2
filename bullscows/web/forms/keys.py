"""The form that takes a history's key."""

import re
import unicodedata

from wtforms import StringField, ValidationError

from bullscows.storage import KEY_LETTERS, PRIVATE_LINK_LETTERS
from bullscows.text import counted
from bullscows.web.forms.fields import Form

_SAVED_LINK = re.compile(rf"/join/([a-z]{{{PRIVATE_LINK_LETTERS}}})", re.IGNORECASE)


class SignInForm(Form):
    """Takes a key in any case, with any spaces or dashes, or else a private link."""

    key = StringField("Your key")

    def validate_key(self, _field: StringField) -> None:
        key = self.stored_key
        if self.is_link:
            return
        if other := re.search("[^A-Z]", key):
            raise ValidationError(f"A key has only the letters A to Z, and no “{other[0]}”.")
        if len(key) != KEY_LETTERS:
            raise ValidationError(
                f"That has {counted(len(key), 'letter')}, and a key has {KEY_LETTERS}."
            )

    @property
    def is_link(self) -> bool:
        """Whether a link that was saved under version 1.3 or 1.4 was pasted."""
        return bool(_SAVED_LINK.search(self.key.data or ""))

    @property
    def stored_key(self) -> str:
        """What was typed, as the database holds it."""
        typed = unicodedata.normalize("NFKC", self.key.data or "")
        if link := _SAVED_LINK.search(typed):
            return link[1].lower()
        return "".join(filter(str.isalnum, typed)).upper()
