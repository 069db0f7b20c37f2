"""AIs on their own: measuring one, duels between two, and the ladder.

`contest` and its `worker` are left out here: only a command may run people's code.
"""

from bullscows.arena.duels import ROLES, paired
from bullscows.arena.jobs import Job, Progress
from bullscows.arena.ladder import LADDER_PATH, measure_ladder, saved_ladder, write_ladder
from bullscows.arena.measuring import measure
from bullscows.arena.reports import duels_report, longest_report, measure_report, table_report
from bullscows.arena.results import Measured

__all__ = [
    "LADDER_PATH",
    "ROLES",
    "Job",
    "Measured",
    "Progress",
    "duels_report",
    "longest_report",
    "measure",
    "measure_ladder",
    "measure_report",
    "paired",
    "saved_ladder",
    "table_report",
    "write_ladder",
]
