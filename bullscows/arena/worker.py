"""The process of one entry. `contest` starts it, and reads its `Progress` from standard output."""

import inspect
import json
import os
import pickle
import random
import re
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from threading import Thread, main_thread
from traceback import extract_stack
from typing import BinaryIO

from bullscows.arena.duels import deals_for
from bullscows.arena.entries import ais_in, blame, place_in
from bullscows.arena.jobs import EntryError, Job, Progress
from bullscows.arena.measuring import (
    MOST_GUESSES,
    Deal,
    Played,
    every_secret,
    maker_of,
    whole_games,
)
from bullscows.arena.process import end_process_group
from bullscows.arena.programs import command_for, games_of
from bullscows.players import AIS, Computer
from bullscows.rules import PRESETS

_PYTHON_ENTRY = re.compile(r"(?!run:)(?P<file>.+\.py)(:(?P<ai>.*))?", re.IGNORECASE)


def main(job: Job) -> None:
    """Do the job, and say how it is going."""
    channel = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # What the entry prints goes to standard error.
    sys.stdout = sys.stderr  # It knows whether that is a console.
    named = _PYTHON_ENTRY.fullmatch(job.entry)
    path, progress = Path(named["file"] if named else job.entry), Progress([job.entry])
    folder = path.absolute().parent
    Thread(target=_keep_reporting, args=(channel, progress, folder), daemon=True).start()
    random.seed(job.seed)
    try:
        if job.entry in AIS:
            _play_ai(AIS[job.entry], job, progress)
        elif named:
            ais = ais_in(path, named["ai"])
            progress.entries = [f"{named['file']}:{name}" for name in ais]
            if len(ais) == 1:
                _play_ai(ais.popitem()[1], job, progress)
        else:
            progress.name = job.entry
            games = games_of(command_for(job.entry), PRESETS[job.rules], _deals(job), progress)
            _play_through(games, progress)
    except EntryError as error:
        progress.error = str(error)
    except BaseException as error:
        progress.error = blame(error, folder)
    progress.ended = True
    _send(channel, progress)


def _play_ai(ai: type[Computer], job: Job, progress: Progress) -> None:
    if inspect.isabstract(ai):
        raise EntryError(f"{ai.__name__} needs a method options(self, board) that returns codes.")
    make, rules = maker_of(ai), PRESETS[job.rules]
    most = rules.turns if job.duels else MOST_GUESSES
    _play_through(whole_games(make, rules, _deals(job), most), progress)
    progress.name = str(make(job.seed).name)  # Only now, so that no object precedes the games.


def _deals(job: Job) -> list[Deal]:
    rules = PRESETS[job.rules]
    if job.duels:
        return deals_for(job.role, job.duels, rules, job.seed)
    return every_secret(rules, job.seed)


def _play_through(games: Iterator[Played], progress: Progress) -> None:
    """Only the last report holds the games, since one is sent ten times a second."""
    played = []
    for game in games:
        played.append(game)
        progress.finished += 1
    progress.games = played


def _keep_reporting(channel: BinaryIO, progress: Progress, folder: Path) -> None:
    while not progress.ended:
        stack = extract_stack(sys._current_frames().get(main_thread().ident or 0))
        if place := place_in(stack, folder):
            progress.doing = f"It was at {place}"
        _send(channel, progress)
        time.sleep(0.1)


def _send(channel: BinaryIO, progress: Progress) -> None:
    try:
        channel.write(pickle.dumps(progress))
        channel.flush()
    except OSError:  # The command has gone.
        end_process_group(os.getpid())
        os._exit(1)


if __name__ == "__main__":
    main(Job(*json.loads(sys.argv[1])))
