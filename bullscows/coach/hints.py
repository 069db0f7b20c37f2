"""Hints, and their words. Each is made from a board, so it cannot leak the secret."""

from dataclasses import replace
from typing import NamedTuple

from bullscows.board import Board
from bullscows.coach.chances import found_in_time, safest_guess
from bullscows.coach.claims import Claim, Kind
from bullscows.coach.proofs import Fact, facts_told, next_fact
from bullscows.game import Due, IllegalMoveError, Match
from bullscows.players import Expert
from bullscows.rules import Code, Rules, turn_word
from bullscows.text import counted, listed

HINT_GRADES = 3

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")


class Hint(NamedTuple):
    """What the coach says, the turns that it points at, and the guess that it suggests."""

    text: str
    turns: tuple[int, ...] = ()
    guess: Code | None = None


def has_hint(match: Match) -> bool:
    """Whether this turn has a further grade of hint to give."""
    return match.game.due is Due.GUESS and match.hints.count(match.game.turn) < HINT_GRADES


def take_hint(match: Match) -> Match:
    """Note that the person took a hint. It costs no turn."""
    if not has_hint(match):
        raise IllegalMoveError("There is no further hint for this turn.")
    return replace(match, hints=(*match.hints, match.game.turn))


def hints_taken(match: Match) -> list[Hint]:
    """The hints that the person has taken for the guess that is due."""
    taken = match.hints.count(match.game.turn) if match.game.due is Due.GUESS else 0
    return [grade(match) for grade in (_count, _fact, _suggestion)[:taken]]


def proofs_given(match: Match) -> list[Hint]:
    """What the hints of earlier turns proved, newest first."""
    board = match.game.board_to_play
    facts = facts_told(board, _told_on(match)) if match.game.due is Due.GUESS else []
    return [_proof(fact, board.rules) for fact in reversed(facts)]


def suggested_guess(board: Board, seed: int) -> Code:
    """The Expert's move, unless another guess is known to find more codes in time."""
    guess = Expert(seed).guess(board)
    found = found_in_time(board, guess)
    if found is None or found == len(board.candidates) or not (safest := safest_guess(board)):
        return guess
    return safest if (found_in_time(board, safest) or 0) > found else guess


def _count(match: Match) -> Hint:
    board = match.game.board_to_play
    count = len(board.candidates)
    text = f"{counted(count, 'code')} still {'fits' if count == 1 else 'fit'}."
    if board.on_last_turn:
        text += f" This is your last guess, so play {'it' if count == 1 else 'one of them'}."
    return Hint(text)


def _fact(match: Match) -> Hint:
    board = match.game.board_to_play
    if not board.clues:
        return Hint("You have no clue yet. Each score will rule out many codes.")
    fact = next_fact(board, _told_on(match))
    if fact.turns:
        return _proof(fact, board.rules)
    support, total = fact.claims[0].support(board.candidates), len(board.candidates)
    lead = _claim(fact.claims, board.rules)
    return Hint(f"Perhaps {lead}. That is so in {support:,} of the {total:,} codes.")


def _told_on(match: Match) -> list[int]:
    """The earlier turns on which the person took the second hint."""
    return [turn for turn in range(1, match.game.turn) if match.hints.count(turn) >= 2]


def _proof(fact: Fact, rules: Rules) -> Hint:
    turn, numbers = turn_word(rules).title(), listed(list(map(str, fact.turns)))
    proof = f"{turn} {numbers} proves" if len(fact.turns) == 1 else f"{turn}s {numbers} prove"
    code = _whole_code(fact, rules)
    claim = f"the code is {code}" if code else _claim(fact.claims, rules)
    return Hint(f"{proof} that {claim}. {_why(fact)}", fact.turns)


def _whole_code(fact: Fact, rules: Rules) -> Code | None:
    """The code, if the fact's reason gives every place at once."""
    claims = fact.explanation.claims if fact.explanation and fact.explanation.at_once else ()
    placed = sorted((claim.number, claim.symbol) for claim in claims if claim.kind is Kind.PLACED)
    return "".join(symbol for _, symbol in placed) if len(placed) == rules.length else None


def _claim(claims: list[Claim], rules: Rules) -> str:
    (kind, _, number), symbols = claims[0], sorted(claim.symbol for claim in claims)
    subject = f"{listed(symbols)} {'is' if len(symbols) == 1 else 'are'}"
    if kind is Kind.ABSENT:
        return f"{subject} not in the code"
    if kind is Kind.PRESENT:
        times = {1: "once", 2: "twice"}.get(number, f"{number} times")
        each = " each" if len(symbols) > 1 else ""
        return f"{subject} in the code" + (f" exactly {times}{each}" if rules.repeats else "")
    verb = "is" if kind is Kind.PLACED else "is not"
    if len({claim.number for claim in claims}) > 1:
        by_place = sorted(claims, key=lambda claim: claim.number)
        return listed([f"{one.symbol} {verb} {_ORDINALS[one.number]}" for one in by_place])
    return f"the {_ORDINALS[number]} digit {verb} {listed(symbols, 'or')}"


def _why(fact: Fact) -> str:
    if not fact.explanation:
        return "I checked every code to find that, so don’t worry if you can’t see why."
    if len(fact.explanation.cases) < 2:
        return fact.explanation.words
    is_absent, of_two = fact.claims[0].kind is Kind.ABSENT, len(fact.explanation.cases) == 2
    if is_absent:
        symbols = listed([claim.symbol for claim in fact.claims], "or")
        return f"{fact.explanation.words} {'Neither' if of_two else 'None'} has {symbols} in it."
    return f"{fact.explanation.words} It is true of {'both' if of_two else 'them all'}."


def _suggestion(match: Match) -> Hint:
    board = match.game.board_to_play
    guess, total = suggested_guess(board, match.seed), len(board.candidates)
    if total == 1:
        return Hint("It is the only code that fits.", guess=guess)
    if board.on_last_turn:
        return Hint("It could be the secret.", guess=guess)
    most = max(map(len, board.candidates.split(guess).values()))
    outlook = f"at most {most:,} of the {total:,} codes will be left"
    chance = (
        "It could be the secret, and"
        if guess in board.candidates
        else "Your clues rule it out, but"
    )
    text = f"{chance} whatever it scores, {outlook if most > 1 else 'you will know the code'}."
    return Hint(text, guess=guess)
