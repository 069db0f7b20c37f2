"""Step 2: which codes are guesses. No code that may be one is left unexplained."""

import re
from dataclasses import replace
from statistics import mode

from bullscows.log.faults import A_GUESS, unread
from bullscows.log.scores import FLAGS
from bullscows.log.transcript import Mention
from bullscows.rules import Rules, Score

_CALLED_A_GUESS = re.compile(  # Your last guess was
    r"(?:guess|guesses|guessed|tried) (?:\ was)? \W*+ $", FLAGS
)


def guesses_in(codes: list[Mention], rules: Rules) -> tuple[list[Mention], list[Mention]]:
    """The guesses in order, and the valid codes that could be secrets though not called so.

    A guess with no score is taken for a win, which step 3 must then prove.
    """
    guesses = [code for code in codes if code.score_line]
    _refuse_other_lengths(guesses, rules)
    played = {guess.code for guess in guesses}
    wordings = {_wording(guess.words) for guess in guesses}
    won = {guess.code for guess in guesses if guess.score.bulls == rules.length}
    end = max((guess.score_line for guess in guesses), default=0)
    others = []
    for code in codes:
        is_late = code.line > end
        was_asked_again = (code.code if is_late else code.digits) not in rules
        if code.score_line or code.is_secret or code.code in won or was_asked_again:
            continue
        is_guess = _wording(code.words) in wordings or _CALLED_A_GUESS.search(code.words)
        if is_guess and code.code not in played:
            won.add(code.code)
            guesses.append(replace(code, score=Score(rules.length, 0)))
        elif not is_guess and (is_late or code.code not in played):
            others.append(code)
    if not played and len(guesses) != 1:  # A game that is won at once needs no score.
        raise unread(0, f"No guess has a score that can be read. {A_GUESS}")
    guesses.sort(key=lambda guess: guess.line)
    if guesses[-1].code in won and _is_told_again(guesses, codes):
        guesses.pop()
    return guesses, others


def _refuse_other_lengths(guesses: list[Mention], rules: Rules) -> None:
    lengths = [len(guess.digits) for guess in guesses]
    if lengths and (mode(lengths) > rules.length or rules.length not in lengths):
        advice = "Other rules need “check --rules”, or a line such as “Rules: three”."
        raise unread(0, f"Its guesses do not have {rules.length} digits. {advice}")


def _is_told_again(guesses: list[Mention], codes: list[Mention]) -> bool:
    """Whether the last guess only repeats an earlier one, score and all, as closing words may."""
    *earlier, last = guesses
    secrets = [code.code for code in codes if code.is_secret]
    if last.turn or secrets[:2] == [last.code, last.code]:
        return False  # It has a turn of its own, or both sides may have found the same secret.
    return any(guess.code == last.code and guess.score == last.score for guess in earlier)


def _wording(words: str) -> str:
    """The words without their numbers, which change from turn to turn."""
    return " ".join(re.sub(r"\d\w*|\|", " ", words).casefold().split())
