"""The ways in which people reason: counting pegs, comparing two rows, and listing the cases.

Each way takes some clues, and yields what it can show from them, with the words that show it.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, combinations_with_replacement, permutations
from typing import NamedTuple

from bullscows.board import Clue, CodeSet
from bullscows.coach.claims import Claim, Kind, every_claim, proved_by
from bullscows.rules import Rules, score
from bullscows.text import counted, listed, spelled

_MOST_CASES = 6


class Explanation(NamedTuple):
    """Claims that follow from some clues, and why. The cases are those that it lists, if any."""

    claims: set[Claim]
    words: str
    cases: Sequence[str] = ()
    at_once: bool = False  # Whether its claims are told together, though their places differ.


def explanations_from(clues: list[Clue], rules: Rules) -> Iterator[Explanation]:
    """Every explanation that rests on just these clues, the simplest first."""
    if len(clues) == 1:
        yield from _reading_one_row(clues[0], rules)
    yield from _counting_pegs(clues, rules)
    if len(clues) == 2:
        for worse, better in permutations(clues):
            yield from _comparing_digits(worse, better, rules)
            yield from _comparing_places(worse, better, rules)
    yield from (
        _counting_ones(clues, rules) if len(rules.symbols) == 2 else _listing_sets(clues, rules)
    )
    yield from _listing_codes(clues, rules)


def _pegs(clue: Clue) -> int:
    return sum(clue.score)


def _absent(symbols: Iterable[str]) -> set[Claim]:
    return {Claim(Kind.ABSENT, symbol) for symbol in symbols}


def _present(symbols: Iterable[str]) -> set[Claim]:
    return {Claim(Kind.PRESENT, symbol, 1) for symbol in symbols}


def _placed(kind: Kind, guess: str, places: Iterable[int]) -> set[Claim]:
    return {Claim(kind, guess[place], place) for place in places}


def _reading_one_row(clue: Clue, rules: Rules) -> Iterator[Explanation]:
    guess, (bulls, cows) = clue
    places = range(rules.length)
    if not bulls and not cows:
        yield Explanation(_absent(guess), "It scored no bull and no cow.")
    if not bulls:
        words = "It scored no bull, so none of its digits is in the right place."
        yield Explanation(_placed(Kind.NOT_PLACED, guess, places), words, at_once=True)
    if not bulls and len(rules.symbols) == 2:
        opposite = "".join(rules.symbols.replace(symbol, "") for symbol in guess)
        words = "It scored no bull, so each of its digits must be the other one."
        yield Explanation(_placed(Kind.PLACED, opposite, places), words, at_once=True)
    if not cows and not rules.repeats:
        moved = {Claim(Kind.NOT_PLACED, s, p) for s in guess for p in places if guess[p] != s}
        yield Explanation(
            moved, "It scored no cow, so none of its digits belongs in another place."
        )
    if not cows and rules.repeats:
        yield from _copies_without_cows(clue)
    if len(set(guess)) == 1 and bulls:
        words = f"It is all {guess[0]}s, so each one in the code got a bull."
        yield Explanation({Claim(Kind.PRESENT, guess[0], bulls)}, words)
    if len(set(guess)) == 1 and len(rules.symbols) == 2:
        other = rules.symbols.replace(guess[0], "")
        words = f"It is all {guess[0]}s, so each digit that got no bull is a {other}."
        yield Explanation({Claim(Kind.PRESENT, other, rules.length - bulls)}, words)
    if bulls + cows == rules.length:
        copies = {Claim(Kind.PRESENT, symbol, guess.count(symbol)) for symbol in guess}
        words = (
            "Each of its digits is a bull or a cow, so the code is those digits in another order."
        )
        yield Explanation(copies | _absent(set(rules.symbols) - set(guess)), words)


def _copies_without_cows(clue: Clue) -> Iterator[Explanation]:
    """A digit that repeats can be elsewhere too, with no cow, but only if each copy is a bull."""
    guess, (bulls, _) = clue
    for symbol in sorted(symbol for symbol in set(guess) if guess.count(symbol) > bulls):
        others = [place for place, played in enumerate(guess) if played != symbol]
        words = f"It has more {symbol}s than bulls, so a {symbol} there would have scored a cow."
        yield Explanation({Claim(Kind.NOT_PLACED, symbol, place) for place in others}, words)


def _counting_pegs(clues: list[Clue], rules: Rules) -> Iterator[Explanation]:
    """Rows that share no digit count no digit of the code twice."""
    if any(set(one.guess) & set(other.guess) for one, other in combinations(clues, 2)):
        return
    pegs = sum(map(_pegs, clues))
    unplayed = set(rules.symbols).difference(*(clue.guess for clue in clues))
    between = "It has {}" if len(clues) == 1 else "They share no digit and have {} between them"
    they = between.format(f"{spelled(pegs)} peg{'s' * (pegs != 1)}")
    if pegs == rules.length and len(clues) > 1:
        yield Explanation(_absent(unplayed), f"{they}, so they hold the whole code.")
    if pegs + len(unplayed) == rules.length and not rules.repeats:
        yield Explanation(_present(unplayed), f"{they}, so the code needs all the other digits.")


def _comparing_digits(worse: Clue, better: Clue, rules: Rules) -> Iterator[Explanation]:
    lost, new = (sorted(set(a.guess) - set(b.guess)) for a, b in ((worse, better), (better, worse)))
    if not rules.repeats and 0 < len(new) == _pegs(better) - _pegs(worse):
        change = (
            f"Put {listed(new)} for {listed(lost)} in {worse.guess}, and you have the digits of"
        )
        words = f"{change} {better.guess}. That gained {counted(len(new), 'peg')}."
        yield Explanation(_present(new) | _absent(lost), words)


def _comparing_places(worse: Clue, better: Clue, rules: Rules) -> Iterator[Explanation]:
    same = [place for place in range(rules.length) if worse.guess[place] == better.guess[place]]
    changed = [place for place in range(rules.length) if place not in same]
    places, bulls = counted(len(changed), "place"), worse.score.bulls + better.score.bulls
    if len(changed) == better.score.bulls - worse.score.bulls:
        gain = f"{better.guess} has {counted(len(changed), 'more bull')}"
        words = f"They differ in only {places}, and {gain}. So it is right wherever they differ."
        yield Explanation(_placed(Kind.PLACED, better.guess, changed), words)
    if len(rules.symbols) == 2:
        split = f"They differ in {places}, where just one of them gets each bull."
        opposite = better.guess.translate(str.maketrans(rules.symbols, rules.symbols[::-1]))
        for rest, code, both in (2 * len(same), better.guess, "right"), (0, opposite, "wrong"):
            if bulls == len(changed) + rest:
                left = f"That leaves {rest} of their {bulls} bulls for the other {len(same)}"
                words = f"{split} {left}, so both are {both} there."
                yield Explanation(_placed(Kind.PLACED, code, same), words)


def _counting_ones(clues: list[Clue], rules: Rules) -> Iterator[Explanation]:
    one, allowed = rules.symbols[-1], []
    for clue in clues:
        ones, lost = clue.guess.count(one), rules.length - _pegs(clue)
        allowed.append({ones - lost, ones + lost} & set(rules.counts))
    if len(clues) <= 2 and len(counts := set.intersection(*allowed)) == 1:
        first, *second = (listed(list(map(str, sorted(these))), "or") for these in allowed)
        ones, lost = clues[0].guess.count(one), rules.length - _pegs(clues[0])
        has, more = (f"{one}{'s' * (count != 1)}" for count in (ones, lost))
        words = (
            f"{clues[0].guess} has {spelled(ones)} {has}, and {counted(lost, 'digit')} with no "
            f"peg. So the code has {spelled(lost)} more {more}, or {spelled(lost)} fewer: {first}."
        )
        words += f" In the same way, {clues[1].guess} allows {second[0]}." if second else ""
        yield Explanation({Claim(Kind.PRESENT, one, counts.pop())}, words)


def _listing_sets(clues: list[Clue], rules: Rules) -> Iterator[Explanation]:
    choose = combinations_with_replacement if rules.repeats else combinations
    sets = list(map("".join, choose(rules.symbols, rules.length)))
    for clue in clues:
        sets = [digits for digits in sets if sum(score(digits, clue.guess)) == _pegs(clue)]
    if len(sets) <= _MOST_CASES:
        claims = {
            claim
            for claim in every_claim(rules)
            if claim.kind in (Kind.ABSENT, Kind.PRESENT)
            and all(digits.count(claim.symbol) == claim.number for digits in sets)
        }
        spaced = map("\N{NO-BREAK SPACE}".join, sets)
        these = "these sets of digits get" if len(sets) > 1 else "this set of digits gets"
        yield Explanation(claims, f"Only {these} that many pegs: {', '.join(spaced)}.", sets)


def _listing_codes(clues: list[Clue], rules: Rules) -> Iterator[Explanation]:
    codes = CodeSet.fitting(rules, clues)
    rows = "that row" if len(clues) == 1 else "those rows"
    if 1 < len(codes) <= _MOST_CASES:
        claims = proved_by(codes, every_claim(rules))
        yield Explanation(claims, f"Only these codes fit {rows}: {', '.join(codes)}.", codes)
