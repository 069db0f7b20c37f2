"""A seeded typist plays whole games at speed. No code may be played that it did not type.

It misses keys, hits one too many, overlaps its thumbs, makes notes and takes hints, while answers
come late. It types ahead without looking, as people do, and keeps its own count of the row.
"""

import random

import pytest
from playwright.sync_api import expect

from bullscows import CLASSIC
from tests.browser.fingers import key_at, middle, roll, slide, touch
from tests.browser.scenes import PHONE, answer_late, answered, mark, played, settled
from tests.support.games import solo

pytestmark = pytest.mark.slow

SECRET = "9876"
REST_MS = 550  # Notes takes a quicker second tap for a slip.


class Typist:
    def __init__(self, page, seed):
        self.page, self.chance = page, random.Random(seed)
        self.keys = {key: key_at(page, key) for key in [*"0123456789", "erase", "enter"]}
        self.hint, self.notes = (
            middle(page.get_by_role("button", name=name)) for name in ("Hint", "Notes")
        )
        self.pauses_ms = self.chance.choice([[0, 0, 60], [60, 120]])
        self.row, self.is_overfull, self.hinted_on = "", False, None
        self.typed = ["1234"]  # Each whole row that it has pressed Guess on.

    def sometimes(self, share):
        return self.chance.random() < share

    def count(self, key):
        """What a key should do, by the manual."""
        if key == "enter":
            if self.row in CLASSIC and self.row not in self.typed and not self.is_overfull:
                self.typed.append(self.row)
                self.row = ""
        elif key == "erase":
            self.row, self.is_overfull = self.row[:-1], False
        elif len(self.row) < 4:
            self.row += key
        else:
            self.is_overfull = True

    def press(self, *keys):
        keys = list(keys)
        while keys:
            key, manner = keys.pop(0), self.chance.random()
            self.count(key)
            if manner < 0.2 and keys and keys[0] != key:
                self.count(keys[0])
                roll(self.page, self.keys[key], self.keys[keys.pop(0)])
            elif manner < 0.25:
                slide(self.page, self.keys[key])
            else:
                touch(self.page, self.keys[key], between_ms=0)
            self.page.wait_for_timeout(self.chance.choice(self.pauses_ms))

    def try_a_guess(self):
        digits = list(self.chance.choice([code for code in CLASSIC.codes if code[0] != "9"]))
        if self.sometimes(0.35):
            digits.remove(self.chance.choice(digits))
        elif self.sometimes(0.1):
            digits.append("0")
        self.press(*digits, *["enter"] * self.chance.choice([1, 1, 2]))

    def take_a_hint(self):
        if self.sometimes(0.3):  # The hint turns Notes off again.
            touch(self.page, self.notes, between_ms=REST_MS)
        touch(self.page, self.hint, times=self.chance.randint(1, 4), between_ms=0)
        self.hinted_on = len(self.typed)

    def mark_with_the_keys(self):
        touch(self.page, self.notes, between_ms=REST_MS)
        touch(self.page, self.keys[self.chance.choice("0123456789")], times=3, between_ms=0)
        touch(self.page, self.notes, between_ms=REST_MS)

    def play(self):
        if self.sometimes(0.5):
            mark(self.page, 1, 4, 3)
        while len(self.typed) < CLASSIC.turns:
            if self.row and (self.is_overfull or self.sometimes(0.2)):
                answered(self.page)  # It looks up, and clears the row.
                self.press(*["erase"] * 4)
            if self.sometimes(0.2) and self.hinted_on != len(self.typed):
                self.take_a_hint()
            if self.sometimes(0.1):
                self.mark_with_the_keys()
            self.try_a_guess()


@pytest.mark.parametrize("seed", range(8))
def test_what_is_played_is_what_was_typed(open_page, plant, seed):
    page = open_page(**PHONE, reduced_motion="reduce")
    plant(page, solo(SECRET, "1234"))
    settled(page)
    typist = Typist(page, seed)
    answer_late(page, *typist.chance.choices([0, 100, 300, 600], k=20))
    typist.play()
    guesses = played(page)
    assert [guess for guess in guesses if guess not in typist.typed] == [], "never typed"
    assert guesses == typist.typed
    expect(page.get_by_text("assisted ·")).to_have_count(1 if typist.hinted_on else 0)
