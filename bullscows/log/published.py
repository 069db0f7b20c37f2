"""A log in the format is right if it says what `write_log` says of the same secrets and guesses.

    Ben's code: 4281
    Turn 1:
    Ann guessed 4281, scoring 4 bulls and 0 cows
    Ben wins!
    Thanks for playing.

The last line is passed over. 4281 is played on a `Game`, whose own log ends "Ann wins! :)". So
line 4 is wrong. Had it been right, the verdict would be "scores ok", since no checker can tell
"Thanks for playing." from "Sorry, you lost".
"""

from collections.abc import Iterator
from dataclasses import replace

from bullscows.board import Board, Clue
from bullscows.game import Game
from bullscows.log.differences import Difference, fault_at, first_difference
from bullscows.log.lines import CLOSING, Kind, Line
from bullscows.log.marks import Fault, Mark, Verdict, game_between
from bullscows.log.outline import GUESS_EXAMPLE, Outline, OutOfFormatError, not_like, outline_of
from bullscows.log.writer import UNKNOWN
from bullscows.rules import Code, Rules, score
from bullscows.text import counted


def mark_whole(texts: list[str], rules: Rules, equal_turns: bool) -> Mark:
    """The mark of a log in the format, or OutOfFormatError."""
    log = outline_of(texts)
    guesses = [line for line in log.moves if line.kind is Kind.GUESS]
    stated = {line.side: line.value for line in log.secrets if line.value != UNKNOWN}
    for line in log.secrets:
        if line.value not in rules and stated:  # It may be a game with other rules.
            raise OutOfFormatError(f"Line {line.number} has no code of {rules.description}.")
    if invalid := [line for line in guesses if line.value not in rules]:
        reason = f"is not a code of {rules.description}."
        return Mark(Verdict.WRONG, [Fault(bad.number, f"{bad.value} {reason}") for bad in invalid])

    boards = _boards(log, guesses, rules)
    fitting = boards[0][1].candidates
    if not stated and not fitting:
        fault = Fault(log.secrets[0].number, "No code fits its scores.")
        return Mark(Verdict.WRONG, [fault], boards)
    # For a secret that is unknown, any code that fits gives the same scores.
    secrets = stated or {log.secrets[0].side: fitting[0]}
    game = _played(log, secrets, guesses, rules, equal_turns)

    faults, notes = list(_wrong_scores(guesses, log, game)), [_own_lines_note(log.own)]
    if difference := first_difference(log.secrets[-1], log.moves, game):
        if _may_be_closed_in_own_words(difference, log.own):
            notes.append(f"It lacks the closing line “{difference.due_text}”")
        else:
            faults.append(fault_at(difference, game))
    if faults:
        return Mark(Verdict.WRONG, sorted(faults), boards, ending=_ending(log))
    if not stated:
        game = game.with_side(replace(game.maker, secret=None))
        notes.insert(0, "Its secret is unknown, so its scores were checked against each other.")
    verdict = Verdict.SCORES_OK if log.own else Verdict.OK
    return Mark(verdict, (), boards, game, _ending(log), " ".join(filter(None, notes)))


def _boards(log: Outline, guesses: list[Line], rules: Rules) -> list[tuple[str, Board]]:
    """Each guesser's name and clues. There are as many guessers as secrets."""
    boards = []
    for side, name in list(log.names.items())[: len(log.secrets)]:
        clues = (Clue(guess.value, guess.score) for guess in guesses if guess.side == side)
        boards.append((name, Board.of(rules, clues)))
    return boards


def _played(
    log: Outline, secrets: dict[str, Code], guesses: list[Line], rules: Rules, equal_turns: bool
) -> Game:
    """The game that the guesses make, as far as it goes. If they run out first, it is given up."""
    seats = {name: secrets.get(side) for side, name in log.names.items()}
    game = game_between(seats, rules, equal_turns)
    for guess in guesses:
        game = game if game.over else game.play(guess.value)
    return game if game.over else game.give_up()


def _wrong_scores(guesses: list[Line], log: Outline, game: Game) -> Iterator[Fault]:
    aims = {side.name: game.opponent(side).secret or "" for side in game.guessers}
    for line in guesses:
        if line.score != (right := score(aims[log.names[line.side]], line.value)):
            yield Fault(line.number, f"{line.value} scores {right}, not {line.score}.")


def _may_be_closed_in_own_words(difference: Difference, own: list[Line]) -> bool:
    """Whether a line of the student's own stands in place of the closing line.

    If one stands where a turn or a guess is due, the log has another wording: OutOfFormatError.
    """
    before, said, due = difference
    between = [line for line in own if line.number > before.number]
    # A last turn with no guess in the format may have one in other words, on the line after it.
    is_empty_turn = said and due and (said.kind, due.kind) == (Kind.TURN, Kind.GAVE_UP)
    if said and not is_empty_turn:
        between = [line for line in between if line.number < said.number]
    if not between or not due:
        return False
    if due.kind is Kind.TURN:
        raise not_like(between[0], due.text)
    if due.kind is Kind.GAVE_UP and said is None:
        raise OutOfFormatError(f"Line {between[0].number} ends it, before the game is over.")
    if due.kind in (Kind.GUESS, Kind.GAVE_UP):
        raise not_like(between[0], GUESS_EXAMPLE)
    return said is None


def _own_lines_note(own: list[Line]) -> str:
    if not own:
        return ""
    first, *others = own
    more = f", with {counted(len(others), 'other')}" if others else ""
    return f"Line {first.number} is not in the format, and was passed over{more}."


def _ending(log: Outline) -> str:
    """All that follows the last guess."""
    last = max((line.number for line in log.moves if line.kind not in CLOSING), default=0)
    return " ".join(line.text for line in sorted(log.moves + log.own) if line.number > last)
