"""Step 2: which codes are guesses. No code that may be one is left unexplained."""

import re
from dataclasses import replace
from statistics import mode

from bullscows.log.faults import A_GUESS, unread
from bullscows.log.scores import FLAGS
from bullscows.log.transcript import Mention
from bullscows.rules import Rules, Score

_CALLED_A_GUESS = re.compile(r"(?:guess|guesses|guessed|tried) (?:\ was)? \W*+ $", FLAGS)


def guesses_in(codes: list[Mention], rules: Rules) -> tuple[list[Mention], list[Mention]]:
    """The guesses in order, and the valid codes that could be secrets though not called so."""
    secrets = [code.code for code in codes if code.is_secret]
    guesses = [code for code in codes if code.score_line]
    if not guesses and [code.is_secret for code in codes] != [True, False]:  # It won at once.
        raise unread(0, f"No guess has a score that can be read. {A_GUESS}")
    lengths = [len(guess.digits) for guess in guesses] or [rules.length]
    if mode(lengths) > rules.length or rules.length not in lengths:
        advice = "Other rules need “check --rules”, or a line such as “Rules: three”."
        raise unread(0, f"Its guesses do not have {rules.length} digits. {advice}")
    played, wordings = {g.code for g in guesses}, {_wording(g.words) for g in guesses}
    won = {guess.code for guess in guesses if guess.score.bulls == rules.length}
    end, others = max((guess.score_line for guess in guesses), default=0), []
    for code in codes:
        is_late = code.line > end
        was_asked_again = (code.code if is_late else code.digits) not in rules
        if code.score_line or code.is_secret or code.code in won or was_asked_again:
            continue
        if _wording(code.words) not in wordings and not _CALLED_A_GUESS.search(code.words):
            others += [code] if is_late or code.code not in played else []
        elif code.code not in played:
            if not is_late and code.code not in secrets:
                reason = f"{code.code} looks like a guess, but has no score."
                raise unread(code.line, f"{reason} {A_GUESS}")
            won.add(code.code)
            guesses.append(replace(code, score=Score(rules.length, 0)))
    if not guesses:
        raise unread(0, f"No guess has a score that can be read. {A_GUESS}")
    *earlier, last = guesses = sorted(guesses, key=lambda guess: guess.line)
    # Closing words may tell the winning guess again, score and all.
    is_encore = last.code in won and any(
        g.code == last.code and g.score == last.score for g in earlier
    )
    may_be_played = last.turn or secrets[:2] == [last.code] * 2
    return earlier if is_encore and not may_be_played else guesses, others


def _wording(words: str) -> str:
    """The words without their numbers, which change from turn to turn."""
    return " ".join(re.sub(r"\d\w*|\|", " ", words).casefold().split())
