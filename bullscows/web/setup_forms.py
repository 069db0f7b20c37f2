"""The forms that start a game."""

from wtforms import SelectChoice, SelectField, ValidationError

from bullscows.game import Game
from bullscows.players import DUELLISTS, Human, Player
from bullscows.web.fields import Form

_LABELS = {"human": "Human", "file": "File"}
PLAYER_CHOICES = [
    SelectChoice(kind, _LABELS.get(kind, player.name)) for kind, player in DUELLISTS.items()
]


class DuelForm(Form):
    """Chooses both players of a duel."""

    first = SelectField("First player", choices=PLAYER_CHOICES, default="human")
    second = SelectField("Second player", choices=PLAYER_CHOICES, default="hard")

    def validate_second(self, field: SelectField) -> None:
        if self.first.data == field.data == Human.kind:
            raise ValidationError(
                "Two humans would see each other’s secrets on one screen. Make one an AI or a file."
            )

    def game(self) -> Game:
        """The duel that the validated form describes."""
        return Game.duel(self._player(self.first), self._player(self.second))

    def _player(self, choice: SelectField) -> Player:
        return DUELLISTS[choice.data]()
