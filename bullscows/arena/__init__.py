"""AIs on their own: measuring one, duels between two, and the ladder.

`contest` and its `worker` are left out here: only a command may run people's code.
"""

from bullscows.arena.duels import ROLES, confidence_interval, paired
from bullscows.arena.jobs import Job, Progress
from bullscows.arena.ladder import LADDER_PATH, measure_ladder, saved_ladder, write_ladder
from bullscows.arena.measuring import MOST_GUESSES, in_short, measure
from bullscows.arena.results import Measured, luck

__all__ = [
    "LADDER_PATH",
    "MOST_GUESSES",
    "ROLES",
    "Job",
    "Measured",
    "Progress",
    "confidence_interval",
    "in_short",
    "luck",
    "measure",
    "measure_ladder",
    "paired",
    "saved_ladder",
    "write_ladder",
]
