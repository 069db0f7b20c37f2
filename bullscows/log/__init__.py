"""The log: a finished game as text, written and read.

All that is named here is public. `bullscows check` also calls the steps of reading, which are not.
"""

from bullscows.log.faults import LogError, UnreadLogError
from bullscows.log.marking import read_log
from bullscows.log.writer import UNBROKEN, write_log

__all__ = [
    "UNBROKEN",
    "LogError",
    "UnreadLogError",
    "read_log",
    "write_log",
]
