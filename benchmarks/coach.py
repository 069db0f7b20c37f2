"""A review beside its plain-Python equivalent, and the coach's worst cases with five digits."""

from collections.abc import Iterator
from functools import partial
from itertools import count, islice
from statistics import median

from benchmarks import plain
from benchmarks.timing import compare, seconds
from bullscows import CLASSIC, PRESETS, Casual, Expert, Rules, best_guess, coach
from bullscows.coach.hints import suggested_guess
from bullscows.coach.proofs import next_fact
from bullscows.game import Game

FIVE = PRESETS["five"]


def seven_turn_duels(rules: Rules) -> Iterator[Game]:
    """Seeded duels between two Casual AIs in which both guess seven times."""
    for n in count(1):
        game = Game.duel(Casual(n), Casual(-n), rules).dealt(rules.codes[n], rules.codes[-n])
        if all(len(side.board.clues) == 7 for side in game.advance().sides):
            yield game.advance()


def whole_review(game: Game) -> list[object]:
    judgements = [judged for side in coach.review(game) for judged in side.judgements]
    return [coach.comments_on(judged, is_you=True) for judged in judgements]


def every_best_guess(game: Game) -> None:
    """What a review costs if it weighs every guess on every turn."""
    for side in game.sides:
        for board in side.board.history()[:-1]:
            best_guess(board)


def main() -> None:
    game = next(seven_turn_duels(CLASSIC))
    slow = seconds(lambda: [plain.review(side.board) for side in game.sides], runs=1)
    compare("The review of a seven-turn duel", seconds(partial(whole_review, game), runs=1), slow)

    games = list(islice(seven_turn_duels(FIVE), 8))
    ours = [seconds(partial(whole_review, game), runs=1) for game in games]
    full = [seconds(partial(every_best_guess, game), runs=1) for game in games]
    compare("With five digits, the median", median(ours), median(full), "weighing every guess")
    compare("With five digits, the worst", max(ours), max(full), "weighing every guess")

    boards = [board for game in games for board in game.sides[0].board.history()[:5]]
    move, board = max(
        ((seconds(partial(Expert(0).guess, board), runs=1), board) for board in boards),
        key=lambda timed: timed[0],
    )
    compare("The worst Expert move", move, median(ours), "a review")
    compare("The second hint there", seconds(partial(next_fact, board)), move, "the move")
    compare("The third", seconds(partial(suggested_guess, board, 0)), move, "the move")


if __name__ == "__main__":
    main()
