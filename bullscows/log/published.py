"""A log in the format is right if it says what `write_log` says of the same secrets and guesses."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import dropwhile, takewhile, zip_longest
from typing import NamedTuple

from bullscows.board import Board, Clue
from bullscows.game import Game
from bullscows.log.marks import Fault, Mark, Verdict, game_between
from bullscows.log.writer import EQUAL_TURNS, UNKNOWN, write_log
from bullscows.rules import Rules, Score, score

_KINDS = {
    "secret": rf"(?P<name>.{{1,99}})'s? code ?: ?(?P<value>\d+|{UNKNOWN})",
    "turn": r"turn ?(?P<value>\d+)",
    "guess": r"(?P<name>.{1,99}) guessed ?(?P<value>\d+) ?, ?scoring ?"
    r"(?P<bulls>\d) ?bulls? ?and ?(?P<cows>\d) ?cows?",
    "win": r"(?P<name>.{1,99}) wins?",
    "quit": r"(?P<name>.{1,99}) gave up",
    "nobody": r"(?P<value>the game is a draw|the code was not broken)",
}


class OutOfFormatError(Exception):
    """The log has a wording of its own. The argument is the first line that shows it."""


class Line(NamedTuple):
    """A line of the log. One that is none of the format's has no kind."""

    number: int
    text: str
    kind: str = ""
    name: str = ""
    who: str = ""  # The name, in small letters.
    value: str = ""  # A code, a turn's number or an ending.
    score: Score = Score(0, 0)


def mark_whole(texts: list[str], rules: Rules, options: list[str]) -> Mark:
    """The mark of a log in the format, or OutOfFormatError."""
    secrets, moves = _parts(texts)
    names = _names(secrets, moves)
    guesses = [line for line in moves if line.kind == "guess"]
    stated = [line for line in secrets if line.value != UNKNOWN]
    if odd := [line for line in stated if line.value not in rules]:  # It may have other rules.
        raise OutOfFormatError(odd[0].number)
    if invalid := [line for line in guesses if line.value not in rules]:
        reason = f"is not a code of {rules.description}."
        return Mark(Verdict.WRONG, [Fault(bad.number, f"{bad.value} {reason}") for bad in invalid])
    boards = [
        (names[who], Board.of(rules, (Clue(g.value, g.score) for g in guesses if g.who == who)))
        for who in list(names)[: len(secrets)]
    ]
    if not (fitting := boards[0][1].candidates) and not stated:
        return Mark(Verdict.WRONG, [Fault(secrets[0].number, "No code fits its scores.")], boards)
    codes = {line.who: line.value if stated else fitting[0] for line in secrets}
    seats = {name: codes.get(who) for who, name in names.items()}
    game = game_between(seats, rules, EQUAL_TURNS in options)
    for guess in guesses:
        game = game if game.over else game.play(guess.value)
    game = game if game.over else game.give_up()
    ending = moves[-1].text if moves[-1].kind not in ("turn", "guess") else ""
    if faults := sorted([*_wrong_scores(guesses, game), *_first_difference(moves, game)]):
        return Mark(Verdict.WRONG, faults, boards, ending=ending)
    game = game if stated else game.with_side(replace(game.maker, secret=None))
    return Mark(Verdict.OK, (), boards, game, ending, "" if stated else "Its secret is unknown.")


def _line(number: int, text: str) -> Line:
    """Case, spacing, plurals and what closes a line do not matter."""
    plain = " ".join(text.replace("’", "'").split()).rstrip(" .!:)")
    plain = re.sub("(?i)^your code", "You's code", re.sub("(?i)^my code", "I's code", plain))
    for kind, pattern in _KINDS.items():
        if match := re.fullmatch(pattern, plain, re.IGNORECASE | re.ASCII):
            found = match.groupdict()
            name, value = found.get("name", ""), found.get("value", "").lower()
            got = Score(int(found.get("bulls", 0)), int(found.get("cows", 0)))
            return Line(number, text, kind, name, name.casefold(), value, got)
    return Line(number, text)


def _parts(texts: list[str]) -> tuple[list[Line], list[Line]]:
    """The secrets, and the lines that follow them. What comes before them is a heading."""
    lines = (_line(number, text) for number, text in enumerate(texts, 1) if text.strip("-–— "))
    body = list(dropwhile(lambda line: line.kind not in ("secret", "guess"), lines))
    secrets = list(takewhile(lambda line: line.kind == "secret", body[:2]))
    moves = body[len(secrets) :]
    if strange := [line for line in moves if line.kind in ("", "secret")]:
        raise OutOfFormatError(strange[0].number)
    kinds = {line.kind for line in moves}
    if not secrets or (kinds != {"quit"} and "turn" not in kinds):
        raise OutOfFormatError(moves[0].number if moves else 0)
    return secrets, moves


def _names(secrets: list[Line], moves: list[Line]) -> dict[str, str]:
    """The two sides, in order of play. Each has a secret, or else one guesses the other's."""
    playing = [line for line in moves if line.kind in ("guess", "quit")]
    names = {line.who: line.name for line in playing + secrets}
    makers = {line.who for line in secrets}
    is_duel = makers == names.keys() and all(line.value != UNKNOWN for line in secrets)
    is_solo = len(secrets) == 1 and all(line.who not in makers for line in playing)
    if len(names) != 2 or not (is_duel or is_solo):
        raise OutOfFormatError(secrets[0].number)
    if strange := [line for line in moves if line.who not in ("", *names)]:
        raise OutOfFormatError(strange[0].number)
    return names


def _wrong_scores(guesses: list[Line], game: Game) -> Iterator[Fault]:
    secrets = {side.name.casefold(): game.opponent(side).secret or "" for side in game.guessers}
    for line in guesses:
        if line.score != (right := score(secrets[line.who], line.value)):
            yield Fault(line.number, f"{line.value} scores {right}, not {line.score}.")


def _first_difference(moves: list[Line], game: Game) -> list[Fault]:
    """The first line that `write_log` would not have written, whatever its score."""
    length = f"A game has {game.rules.turns} turns, unless --turns says otherwise."
    right, end = _parts(write_log(game).splitlines())[1], Line(moves[-1].number, "")
    for said, due in zip_longest(moves, right, fillvalue=end):
        if (said.kind, said.who, said.value) != (due.kind, due.who, due.value):
            reasons = {
                "guess": f"{due.name} should guess here.",
                "quit": "The game is not over.",
                "": "The log has ended before this.",
            }
            reason = reasons.get(due.kind, f"The log needs “{due.text}” here.")
            is_length = due.kind == "quit" or (due.kind, said.kind) == ("nobody", "turn")
            return [Fault(said.number, f"{reason} {length}" if is_length else reason)]
    return []
