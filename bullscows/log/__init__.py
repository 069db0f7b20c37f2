"""The log: a finished game as text, written and read."""

from bullscows.log.faults import Fault, LogError
from bullscows.log.reader import read_log
from bullscows.log.writer import UNBROKEN, closing_line, write_log

__all__ = ["UNBROKEN", "Fault", "LogError", "closing_line", "read_log", "write_log"]
