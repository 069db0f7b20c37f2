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
