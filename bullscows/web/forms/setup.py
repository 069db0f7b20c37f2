"""The forms that start a game."""

from dataclasses import replace

from flask import url_for
from markupsafe import Markup
from wtforms import BooleanField, RadioField, SelectChoice, SelectField, ValidationError

from bullscows.game import Game, Match, Origin, challenge
from bullscows.log.marks import Mark, Verdict
from bullscows.log.reader import mark_one_game
from bullscows.log.remarks import quoted_ending, which_is_which
from bullscows.players import (
    AIS,
    DUELLISTS,
    Casual,
    Codemaker,
    Expert,
    FilePlayer,
    GuessFile,
    Hard,
    Human,
    Player,
    read_guess_file,
)
from bullscows.rules import BINARY, CLASSIC, PRESETS
from bullscows.text import counted
from bullscows.web.forms.fields import CodeField, Form, TextFileField
from bullscows.web.shown.narration import rules_label

_FAULTS_SHOWN = 20
_LABELS = {"human": "Human", "file": "File"}


def _player_choices() -> list[SelectChoice]:
    return [SelectChoice(kind, _LABELS.get(kind, cls.name)) for kind, cls in DUELLISTS.items()]


def _rules_field(binary: bool = False) -> SelectField:
    """Elsewhere than in a challenge, the 0/1 game has a page of its own."""
    offered = [rules for rules in PRESETS.values() if binary or rules != BINARY]
    choices = [SelectChoice(rules.name, rules_label(rules)) for rules in offered]
    return SelectField("Rules", choices=choices, default=CLASSIC.name)


class DuelForm(Form):
    """Chooses both players of a duel."""

    first = SelectField("First player", choices=_player_choices, default="human")
    second = SelectField("Second player", choices=_player_choices, default=Casual.kind)
    rules = _rules_field()
    first_file = TextFileField("First player’s guess file")
    second_file = TextFileField("Second player’s guess file")
    equal_turns = BooleanField("Equal turns")

    def __init__(self, **chosen: object) -> None:
        super().__init__(**chosen)
        self._files: dict[str, GuessFile] = {}

    def validate_first_file(self, field: TextFileField) -> None:
        self._read_file(self.first, field)

    def validate_second_file(self, field: TextFileField) -> None:
        self._read_file(self.second, field)

    def validate_second(self, field: SelectField) -> None:
        if self.first.data == field.data == Human.kind:
            reason = Markup(
                "Two humans would see each other’s secrets on one screen. "
                'To play a friend, <a href="{}">send a challenge</a>.'
            )
            raise ValidationError(reason.format(url_for("challenge.own_code")))

    def game(self) -> Game:
        """The duel that the validated form describes."""
        return Game.duel(
            self._player(self.first),
            self._player(self.second),
            PRESETS[self.rules.data],
            self.equal_turns.data,
        )

    def _read_file(self, choice: SelectField, upload: TextFileField) -> None:
        if choice.data == FilePlayer.kind and self.rules.data in PRESETS:
            rules = PRESETS[self.rules.data]
            file = upload.read(lambda text: read_guess_file(text.content, rules, text.is_unicode))
            self._files[choice.name] = replace(file, name=upload.file_name)

    def _player(self, choice: SelectField) -> Player:
        if choice.data == FilePlayer.kind:
            return FilePlayer(file=self._files[choice.name])
        return DUELLISTS[choice.data]()


class SoloForm(Form):
    """Chooses a way to play a one-sided game."""

    mode = RadioField("Way to play", choices=list(map(SelectChoice, ("break", "make", "score"))))
    breaker = RadioField(
        "The computer plays as",
        choices=[SelectChoice(ai.kind, ai.name) for ai in (Expert, Hard)],
        default=Expert.kind,
    )
    rules = _rules_field()

    def game(self, binary: bool) -> Game:
        """The game that the validated form describes."""
        rules = BINARY if binary else PRESETS[self.rules.data]
        if self.mode.data == "break":
            return Game.solo(Human(), Codemaker(), rules)
        breaker = AIS[self.breaker.data]()
        return Game.solo(breaker, Human(), rules, hand_scored=self.mode.data == "score")


class ChallengeForm(Form):
    """Takes a code for friends to break."""

    rules = _rules_field(binary=True)
    secret = CodeField("Your secret code")

    def validate_secret(self, field: CodeField) -> None:
        if self.rules.data in PRESETS:
            field.read(PRESETS[self.rules.data])

    def match(self) -> Match:
        """The friends' game that the validated form describes."""
        rules = PRESETS[self.rules.data]
        return challenge.with_code(self.secret.read(rules), rules)


class ReplayForm(Form):
    """Takes the log of a finished game."""

    log = TextFileField("The log")

    match: Match  # Set once the form has validated.

    def validate_log(self, field: TextFileField) -> None:
        mark = field.read(lambda text: mark_one_game(text.content))
        if not mark.game:
            raise ValidationError("\n".join(filter(None, _refusal(mark))))
        self.match = Match(
            mark.game,
            Origin.IMPORTED,
            scores_only=mark.verdict is Verdict.SCORES_OK,
            remarks=tuple(filter(None, [mark.note, quoted_ending(mark), which_is_which(mark)])),
        )


def _refusal(mark: Mark) -> list[str]:
    """The verdict, and then what to mend."""
    if mark.verdict is Verdict.WRONG:
        verdict = "This log is wrong."
    else:
        verdict = "We could not read this log, so it may be right or wrong."
    more = len(mark.faults) - _FAULTS_SHOWN
    rest = f"It has {counted(more, 'more fault')}." if more > 0 else ""
    return [verdict, *map(str, mark.faults[:_FAULTS_SHOWN]), rest, mark.note]
