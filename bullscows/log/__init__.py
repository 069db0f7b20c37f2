"""The log: a finished game as text. Only these names are public; `check` uses a few more."""

from bullscows.log.marks import LogError, UnreadLogError
from bullscows.log.reader import read_log
from bullscows.log.writer import write_log

__all__ = ["LogError", "UnreadLogError", "read_log", "write_log"]
