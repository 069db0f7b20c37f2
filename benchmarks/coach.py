"""A review beside its plain-Python equivalent, and hints beside `best_guess`."""

from functools import partial
from itertools import count

from benchmarks import plain
from benchmarks.engine import worst_board
from benchmarks.timing import compare, seconds
from bullscows import CLASSIC, Hard, best_guess, coach
from bullscows.game import Game


def seven_turn_duel() -> Game:
    """The first seeded duel between two Hard AIs in which both guess seven times."""
    games = (Game.duel(Hard(n), Hard(-n)).dealt("4568", "4281").advance() for n in count(1))
    return next(game for game in games if len(game.sides[1].board.clues) == 7)


def whole_review(game: Game) -> None:
    for _, moves in coach.review(game).sides:
        for move in moves:
            coach.comment_on(move)


def main() -> None:
    game = seven_turn_duel()
    slow = seconds(lambda: [plain.review(side.board) for side in game.sides], runs=1)
    compare("The review of a seven-turn duel", seconds(lambda: whole_review(game)), slow)
    on_book = worst_board(CLASSIC)
    for name, board in ("On the book", on_book), ("Off the book", on_book.after("4567", (0, 2))):
        yardstick = seconds(partial(best_guess, board), runs=30)
        for grade in range(1, coach.HINT_GRADES + 1):
            cost = seconds(partial(coach.hint, board, grade, 0), runs=30)
            compare(f"{name}, hint {grade}", cost, yardstick, "best_guess")


if __name__ == "__main__":
    main()
