"""A person's results over many games."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from bullscows.game import Game, Mode, Origin, Result
from bullscows.players import AIS
from bullscows.rules import CLASSIC


@dataclass(frozen=True)
class Results:
    """Counts over the finished games in which the person had a code to break."""

    against: dict[str, Counter[Result]]  # By the AI's name.
    found_on: list[int]  # Codes found on each turn, then the codes not found.

    @property
    def games(self) -> int:
        """How many games are counted."""
        return sum(self.found_on)


def results(games: Iterable[Game], assisted: bool) -> Results:
    """Count either the games with hints or those without. An imported game is nobody's own."""
    tally = Results({ai.name: Counter() for ai in AIS.values()}, [0] * (CLASSIC.turns + 1))
    for game in games:
        person = None if game.origin is Origin.PRACTICE else game.person
        if not (
            person and game.outcome and person in game.guessers and bool(game.hints) == assisted
        ):
            continue
        tally.found_on[
            min(len(person.board.clues), CLASSIC.turns) - 1 if person.board.solved else -1
        ] += 1
        if game.mode is Mode.DUEL and (rival := game.opponent(person).player).kind in AIS:
            tally.against[rival.name][game.outcome.result_for(person)] += 1
    return tally
