"""A log that many tests start from, and the verdict on any."""

from bullscows.log.reader import mark_log, worst_of

WON = """\
Bulls & Cows game result
Interactive Player's code: 4568
Hard AI's code: 4281
---
Turn 1:
Interactive Player guessed 1234, scoring 1 bull and 2 cows
Hard AI guessed 5940, scoring 0 bulls and 2 cows
---
Turn 2:
Interactive Player guessed 4281, scoring 4 bulls and 0 cows
---
Interactive Player wins! :)
"""


def verdict(log, **options):
    """The verdict on a whole file, and the lines that it names."""
    worst = worst_of(mark_log(log, **options))
    return str(worst.verdict), [fault.line for fault in worst.faults]
