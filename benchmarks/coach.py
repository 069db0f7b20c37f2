"""The slowest review and the slowest hint of eight long duels, classic and with five digits."""

from collections.abc import Iterator
from functools import partial
from itertools import count, islice

from benchmarks.timing import compare, seconds
from bullscows import CLASSIC, PRESETS, Casual, Game, Rules, coach
from bullscows.coach.hints import suggested_guess


def seven_turn_duels(rules: Rules) -> Iterator[Game]:
    """Seeded duels between two Casual AIs in which both guess seven times."""
    for n in count(1):
        game = Game.duel(Casual(n), Casual(-n), rules).dealt(rules.codes[n], rules.codes[-n])
        if all(len(side.board.clues) == 7 for side in game.advance().sides):
            yield game.advance()


def slowest(rules: Rules) -> tuple[float, float]:
    """Each is timed once, since a second run would find its answers remembered."""
    games = list(islice(seven_turn_duels(rules), 8))
    boards = [board for game in games for board in game.guesser.board.history()[:5]]
    return (
        max(seconds(partial(coach.review, game), runs=1) for game in games),
        max(seconds(partial(suggested_guess, board, 0), runs=1) for board in boards),
    )


def main() -> None:
    jobs = zip(("review", "hint"), slowest(CLASSIC), slowest(PRESETS["five"]), strict=True)
    for job, classic, five in jobs:
        compare(f"The slowest classic {job}", classic, five, "with five digits")


if __name__ == "__main__":
    main()
