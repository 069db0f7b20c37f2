"""The forms on a game's page. Each turns what was sent into a move, which the engine may refuse."""

from collections.abc import Iterator
from typing import ClassVar

from werkzeug.datastructures import MultiDict
from wtforms import IntegerField, SubmitField, ValidationError
from wtforms.validators import InputRequired

from bullscows.coach import take_hint
from bullscows.game import Due, Game, IllegalMoveError, Match, handscoring
from bullscows.rules import Score, turn_word
from bullscows.web.forms.fields import CodeField, Form


class MoveForm(Form):
    """One kind of move in one game."""

    # The field that tells which form was sent, and shows the engine's refusal.
    main_field: ClassVar[str]

    def __init__(self, match: Match, sent: MultiDict[str, str]) -> None:
        super().__init__(formdata=sent)
        self.match, self.game = match, match.game

    def attempt(self) -> Match | None:
        """The match after the move and any reply, or None with the reason among the errors."""
        if not self.validate():
            return None
        try:
            moved = self.move()
        except IllegalMoveError as error:
            self[self.main_field].errors = [str(error)]
            return None
        return moved.advance()

    def move(self) -> Match:
        """The match after the move that the validated form describes."""
        raise NotImplementedError


class SecretForm(MoveForm):
    """The person's secret, typed or picked for them."""

    main_field = "secret"

    secret = CodeField("Your secret")
    pick = SubmitField("Pick one for me")

    def validate_secret(self, field: CodeField) -> None:
        if not self.pick.data:
            field.read(self.game.rules)

    def move(self) -> Match:
        rules = self.game.rules
        secret = rules.random_code() if self.pick.data else self.secret.read(rules)
        return self.match.at(self.game.with_secret(secret))


class GuessForm(MoveForm):
    """The person's next guess, or else a hint or giving up."""

    main_field = "guess"

    guess = CodeField("Your guess")
    hint = SubmitField("Hint")
    give_up = SubmitField("Give up")

    def validate_guess(self, field: CodeField) -> None:
        if self.hint.data or self.give_up.data:
            return
        guess = field.read(self.game.rules)
        for turn, clue in enumerate(self.game.mover.board.clues, 1):
            if clue.guess == guess:
                when = f"{turn_word(self.game.rules)} {turn}"
                raise ValidationError(f"You tried {guess} on {when}. It scored {clue.score}.")

    def move(self) -> Match:
        if self.hint.data:
            return take_hint(self.match)
        if self.give_up.data:
            return self.match.at(self.game.give_up())
        return self.match.at(self.game.play(self.guess.read(self.game.rules)))


def _count_field(animals: str) -> IntegerField:
    return IntegerField(animals.title(), [InputRequired(f"Choose how many {animals}.")])


class ScoreForm(MoveForm):
    """The person's score for the computer's guess."""

    main_field = "bulls"

    bulls = _count_field("bulls")
    cows = _count_field("cows")

    def move(self) -> Match:
        return self.match.at(
            handscoring.give_score(self.game, Score(self.bulls.data or 0, self.cows.data or 0))
        )


class CorrectionForm(MoveForm):
    """A new score for an earlier turn."""

    main_field = "turn"

    turn = IntegerField("Turn")
    right_bulls = _count_field("bulls")
    right_cows = _count_field("cows")

    def move(self) -> Match:
        score = Score(self.right_bulls.data or 0, self.right_cows.data or 0)
        return self.match.at(handscoring.correct_score(self.game, self.turn.data or 0, score))


class RevealForm(MoveForm):
    """The secret that the person had in mind."""

    main_field = "revealed"

    revealed = CodeField("Your secret")

    def validate_revealed(self, field: CodeField) -> None:
        field.read(self.game.rules)

    def move(self) -> Match:
        return self.match.at(handscoring.reveal(self.game, self.revealed.read(self.game.rules)))


_FORM_DUE: dict[Due, type[MoveForm]] = {
    Due.SECRET: SecretForm,
    Due.GUESS: GuessForm,
    Due.SCORE: ScoreForm,
}


def move_forms(match: Match, sent: MultiDict[str, str]) -> dict[str, MoveForm]:
    """The forms that the game offers now, by their main fields, holding what was sent."""
    return {form.main_field: form(match, sent) for form in _offered(match.game)}


def _offered(game: Game) -> Iterator[type[MoveForm]]:
    if game.due in _FORM_DUE:
        yield _FORM_DUE[game.due]
    if handscoring.can_amend(game):
        yield from (CorrectionForm, RevealForm)
