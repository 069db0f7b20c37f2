"""The log: a finished game as text, written and read.

All that is named here is public. `bullscows check` also calls the steps of reading, which are not.
"""

from bullscows.log.faults import Fault, LogError, UnreadLogError
from bullscows.log.marking import read_log
from bullscows.log.writer import UNBROKEN, closing_line, write_log

__all__ = [
    "UNBROKEN",
    "Fault",
    "LogError",
    "UnreadLogError",
    "closing_line",
    "read_log",
    "write_log",
]
