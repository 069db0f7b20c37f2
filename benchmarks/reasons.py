"""How often the second hint gives a reason, in seeded games of a player who overlooks clues."""

from collections import Counter
from collections.abc import Iterator

from bullscows import PRESETS, Board, Rules, score
from bullscows.chance import pick
from bullscows.coach.proofs import Fact, next_fact
from tests.support.games import Sloppy

GAMES = 60


def facts(rules: Rules, asks_every_turn: bool) -> Iterator[tuple[Board, Fact]]:
    """The second hint of every turn but the first."""
    for seed in range(GAMES):
        board, secret = Board(rules), pick(rules.codes, seed, "secret")
        while not board.on_last_turn and (guess := Sloppy(seed).guess(board)) != secret:
            board = board.after(guess, score(secret, guess))
            yield board, next_fact(board, range(2, board.turn) if asks_every_turn else ())


def main() -> None:
    for name, rules in PRESETS.items():
        for asks_every_turn in False, True:
            kinds = Counter(
                "reason" if fact.explanation else "bare" if fact.turns else "lead"
                for _, fact in facts(rules, asks_every_turn)
            )
            print(
                f"{name}, asking {'every turn' if asks_every_turn else 'once'}: "
                f"{kinds['reason']} facts with a reason, {kinds['bare']} without and "
                f"{kinds['lead']} leads; {kinds['reason'] / kinds.total():.0%} of all hints"
            )


if __name__ == "__main__":
    main()
