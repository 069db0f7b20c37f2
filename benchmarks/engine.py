"""`split` beside a plain loop, and a five-digit duel of Experts beside a classic one."""

from collections import defaultdict
from functools import partial

from benchmarks.timing import compare, seconds
from bullscows import CLASSIC, PRESETS, Board, Expert, Game, Rules, score

DUELS = 200


def plain_split(codes: list[str], guess: str) -> dict[object, list[str]]:
    parts = defaultdict(list)
    for code in codes:
        parts[score(code, guess)].append(code)
    return parts


def duels(rules: Rules) -> None:
    for _ in range(DUELS):
        Game.duel(Expert(), Expert(), rules).advance()


def main() -> None:
    candidates = Board(CLASSIC).after("0123", (0, 1)).candidates
    codes, guesses = list(candidates), CLASSIC.codes[::10]
    ours = seconds(lambda: [candidates.split(guess) for guess in guesses]) / len(guesses)
    plain = seconds(lambda: [plain_split(codes, guess) for guess in guesses], 1) / len(guesses)
    compare(f"Splitting {len(codes):,} codes", ours, plain, "a plain loop")
    classic, five = (
        seconds(partial(duels, rules), 3) / DUELS for rules in (CLASSIC, PRESETS["five"])
    )
    compare("A classic duel of Experts", classic, five, "with five digits")


if __name__ == "__main__":
    main()
