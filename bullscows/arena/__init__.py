"""AIs on their own: duels between them, measuring one, and the ladder.

`entries`, `contest` and `processes` are left out here: only a command may run people's code.
"""

from bullscows.arena.duels import confidence_interval, duels
from bullscows.arena.ladder import LADDER_PATH, Rung, measure_ladder, saved_ladder, write_ladder
from bullscows.arena.measuring import measure
from bullscows.arena.reports import duels_report, longest_report, measure_report, table_report
from bullscows.arena.results import Measured

__all__ = [
    "LADDER_PATH",
    "Measured",
    "Rung",
    "confidence_interval",
    "duels",
    "duels_report",
    "longest_report",
    "measure",
    "measure_ladder",
    "measure_report",
    "saved_ladder",
    "table_report",
    "write_ladder",
]
