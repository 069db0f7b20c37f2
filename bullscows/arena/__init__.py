"""AIs on their own: duels between them, measuring one, and the ladder."""

from bullscows.arena.duels import confidence_interval, duels
from bullscows.arena.ladder import LADDER_PATH, Rung, measure_ladder, saved_ladder, write_ladder
from bullscows.arena.measuring import guesses_for_each_secret
from bullscows.arena.reports import duels_report, measure_report
from bullscows.players import guesses_needed

__all__ = [
    "LADDER_PATH",
    "Rung",
    "confidence_interval",
    "duels",
    "duels_report",
    "guesses_for_each_secret",
    "guesses_needed",
    "measure_ladder",
    "measure_report",
    "saved_ladder",
    "write_ladder",
]
