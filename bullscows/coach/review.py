"""The review of a finished game: every guess of each side, and the one that cost the most.

It rests only on what a log records, so a reopened log gets the same review as its game.
"""

from typing import NamedTuple

from bullscows.coach.judgement import Judgement, judge
from bullscows.game import Due, Game, Side


class SideReview(NamedTuple):
    """One side's guesses."""

    side: Side
    judgements: list[Judgement]

    @property
    def costliest(self) -> Judgement | None:
        """The first guess that cost the most, unless none had a better one."""
        faulty = [judgement for judgement in self.judgements if judgement.better]
        return max(faulty, key=lambda judgement: judgement.cost, default=None)

    @property
    def can_be_ranked(self) -> bool:
        """A chance that was lost cannot be weighed against one that is not known."""
        betters = [judged.better for judged in self.judgements if judged.better]
        lost_chance = any(judged.lost_chance for judged in self.judgements)
        was_certain = self.costliest and len(self.costliest.before.candidates) == 1
        return bool(was_certain) or not lost_chance or all(better.finds for better in betters)


def review(game: Game) -> list[SideReview]:
    """Each side that guessed: the person first, and else in order of play."""
    game.expect(Due.NOTHING)
    sides = sorted(game.guessers, key=lambda side: not side.is_you)
    return [SideReview(side, _judgements(game, side)) for side in sides]


def _judgements(game: Game, side: Side) -> list[Judgement]:
    *boards, _ = side.board.history()
    rival = game.opponent(side).board
    if game.equal_turns and side.number == 2 and rival.solved and rival.turn == side.board.turn:
        boards[-1] = boards[-1].cut_short()  # It knew that this was its last reply.
    return [
        judge(board, clue, plays_on=board is not boards[-1] or game.given_up)
        for board, clue in zip(boards, side.board.clues, strict=True)
    ]
