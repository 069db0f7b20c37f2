"""The forms that start a game."""

from wtforms import SelectChoice, SelectField

from bullscows.game import Game
from bullscows.players import DUELLISTS, Player
from bullscows.web.fields import Form

PLAYER_CHOICES = [SelectChoice(kind, player.name) for kind, player in DUELLISTS.items()]


class DuelForm(Form):
    """Chooses both players of a duel."""

    first = SelectField("First player", choices=PLAYER_CHOICES, default="easy")
    second = SelectField("Second player", choices=PLAYER_CHOICES, default="easy")

    def game(self) -> Game:
        """The duel that the validated form describes."""
        return Game.duel(self._player(self.first), self._player(self.second))

    def _player(self, choice: SelectField) -> Player:
        return DUELLISTS[choice.data]()
