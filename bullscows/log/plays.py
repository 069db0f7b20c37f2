"""Gives each guess of a log its score."""

from typing import NamedTuple

from bullscows.log.facts import Facts, Guess, Scored


class Play(NamedTuple):
    """A guess, and the score that the log gives it, if any."""

    guess: Guess
    scored: Scored | None


def plays_of(facts: Facts) -> list[Play]:
    """The guesses in order, each with its score."""
    guesses = [guess for guess in facts.guesses if guess.digits]
    pairs = list(zip(guesses, facts.scores, strict=False))
    # The nth score belongs to the nth guess, unless one is missing and that would shift the rest.
    if _none_missing(guesses, facts.scores):
        return [*map(Play._make, pairs), *(Play(guess, None) for guess in guesses[len(pairs) :])]
    return _nearest(facts)


def _none_missing(guesses: list[Guess], scores: list[Scored]) -> bool:
    """Whether scores keep up with guesses, up to any closing words after the last one."""
    played = [guess for guess in guesses if scores and guess.line <= scores[-1].line]
    in_order = all(guess.line <= scored.line for guess, scored in zip(played, scores, strict=False))
    return in_order and len(played) == len(scores)


def _nearest(facts: Facts) -> list[Play]:
    """Give each score to the guess just before it."""
    plays: list[Play] = []
    waiting: Guess | None = None
    stated: list[Guess | Scored] = [*facts.guesses, *facts.scores]
    for fact in sorted(stated, key=lambda fact: fact.line):
        if isinstance(fact, Scored):
            # A score with no guess waiting may only repeat the last, or come before all play.
            if waiting or (plays and plays[-1].scored and plays[-1].scored.score != fact.score):
                plays.append(Play(waiting or Guess(fact.line, "", ""), fact))
            waiting = None
        elif not (waiting and waiting.digits):
            waiting = fact
        elif fact.digits:
            plays.append(Play(waiting, None))
            waiting = fact
    return [*plays, Play(waiting, None)] if waiting and waiting.digits else plays
