"""The game done the slow and obvious way, as a second opinion on the engine."""

from collections import Counter
from math import log2


def score(secret, guess):
    bulls = sum(a == b for a, b in zip(secret, guess, strict=True))
    shared = sum(min(secret.count(symbol), guess.count(symbol)) for symbol in set(guess))
    return bulls, shared - bulls


def fitting(codes, clues):
    return [code for code in codes if all(score(code, guess) == got for guess, got in clues)]


def part_sizes(codes, guess):
    return Counter(score(code, guess) for code in codes)


def information(codes, guess):
    return sum(n / len(codes) * log2(len(codes) / n) for n in part_sizes(codes, guess).values())


def average_left(codes, guess):
    sizes = part_sizes(codes, guess)
    return sum(sizes[score(secret, guess)] for secret in codes) / len(codes)


def most_found(guesses, codes, turns):
    """The most of these codes that any strategy finds in this many turns."""
    if turns <= 1 or len(codes) <= turns:
        return min(turns, len(codes))
    best = 0
    for guess in [*codes, *guesses]:
        best = max(best, found_with(guesses, codes, guess, turns))
        if best == len(codes):
            break
    return best


def found_with(guesses, codes, guess, turns):
    others = [code for code in codes if code != guess]
    parts = [fitting(others, [(guess, got)]) for got in part_sizes(others, guess)]
    return (guess in codes) + sum(most_found(guesses, part, turns - 1) for part in parts)
