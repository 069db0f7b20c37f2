"""Relabelling: renaming symbols and reordering places changes no score, so it changes no game."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bullscows.chance import shuffled
from bullscows.rules import Code, Rules


def distinct_guesses(
    rules: Rules, played: Sequence[Code], absent: Iterable[str] = ()
) -> list[Code]:
    """The first guess of each family that the guesses played so far cannot tell apart.

    Symbols not yet played can stand in for each other. So can symbols known to be absent, and so
    can places that have held the same symbol in every guess.
    """
    symbols, used = sorted(rules.symbols), "".join(played)
    gone = sorted(absent)
    fresh = [symbol for symbol in symbols if symbol not in used and symbol not in gone]
    # In a family's first guess, stand-ins make their first appearances in order.
    comes_after = dict.fromkeys(symbols, "")
    for group in fresh, gone:
        comes_after.update(zip(group[1:], group, strict=False))
    columns = _columns(played, rules)
    starts = [""]
    for place, column in enumerate(columns):
        twin = max((other for other in range(place) if columns[other] == column), default=None)
        starts = [
            start + symbol
            for start in starts
            for symbol, earlier in comes_after.items()
            if earlier in start
            and (rules.repeats or symbol not in start)
            and (twin is None or start[twin] <= symbol)
        ]
    return starts


class Relabelling(NamedTuple):
    """Where each place takes its symbol from, and what each symbol is then called."""

    sources: tuple[int, ...]
    names: dict[str, str]

    def apply(self, code: Code) -> Code:
        """The relabelled code."""
        return "".join([self.names[code[source]] for source in self.sources])


def relabelling(
    rules: Rules, line: Sequence[Code], played: Sequence[Code], seed: int = 0
) -> Relabelling | None:
    """A relabelling that turns one line of guesses into another, if there is one.

    The seed settles whatever the two lines leave open.
    """
    places = shuffled(range(rules.length), seed)
    found = _match(_columns(line, rules), _columns(played, rules), places, Relabelling((), {}))
    if found is None:
        return None
    unnamed = [symbol for symbol in rules.symbols if symbol not in found.names]
    spare = shuffled((s for s in rules.symbols if s not in found.names.values()), seed, "symbols")
    return Relabelling(found.sources, found.names | dict(zip(unnamed, spare, strict=True)))


def _match(
    columns: list[str], targets: list[str], free: list[int], so_far: Relabelling
) -> Relabelling | None:
    """Give each remaining target a free column, naming symbols along the way."""
    if not free:
        return so_far
    tried = set()
    for source in free:
        if columns[source] in tried:
            continue
        tried.add(columns[source])
        names = dict(so_far.names)
        pairs = zip(columns[source], targets[len(so_far.sources)], strict=True)
        agrees = all(names.setdefault(symbol, name) == name for symbol, name in pairs)
        if agrees and len(set(names.values())) == len(names):
            rest = [place for place in free if place != source]
            if found := _match(
                columns, targets, rest, Relabelling((*so_far.sources, source), names)
            ):
                return found
    return None


def _columns(guesses: Sequence[Code], rules: Rules) -> list[str]:
    """For each place, the symbols that these guesses put there."""
    joined = "".join(guesses)
    return [joined[place :: rules.length] for place in range(rules.length)]
