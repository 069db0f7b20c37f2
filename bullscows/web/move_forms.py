"""The forms on a game's page. Each one validates a move, then makes it."""

from wtforms import SubmitField, ValidationError

from bullscows.game import Due, Game
from bullscows.web.fields import CodeField, Form


class MoveForm(Form):
    """A move in one game."""

    def __init__(self, game: Game) -> None:
        super().__init__()
        self.game = game

    def moved(self) -> Game:
        """The game after the move. Call it only once the form has validated."""
        raise NotImplementedError


class SecretForm(MoveForm):
    """The person's secret, typed or picked for them."""

    secret = CodeField("Your secret")
    pick = SubmitField("Pick one for me")

    def validate_secret(self, field: CodeField) -> None:
        if not self.pick.data:
            field.read(self.game.rules)

    def moved(self) -> Game:
        rules = self.game.rules
        secret = rules.random_code() if self.pick.data else self.secret.read(rules)
        return self.game.with_secret(secret)


class GuessForm(MoveForm):
    """The person's next guess."""

    guess = CodeField("Your guess")

    def validate_guess(self, field: CodeField) -> None:
        guess = field.read(self.game.rules)
        for turn, clue in enumerate(self.game.mover.board.clues, 1):
            if clue.guess == guess:
                raise ValidationError(f"You tried {guess} on turn {turn}. It scored {clue.score}.")

    def moved(self) -> Game:
        return self.game.play(self.guess.read(self.game.rules))


_FORM_DUE: dict[Due, type[MoveForm]] = {Due.SECRET: SecretForm, Due.GUESS: GuessForm}


def move_form(game: Game) -> MoveForm | None:
    """The form for the move that is due, holding whatever this request sent."""
    form = _FORM_DUE.get(game.due)
    return form(game) if form else None
