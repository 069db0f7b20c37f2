"""A program written against version 1.1's reference. It uses every name there. Never edit it.

Run it in an empty folder, with the address of a running game as its argument.
"""

import io
import re
import subprocess
import sys
from pathlib import Path

import httpx
from program_1_0 import use_commands, use_pages, use_python

from bullscows import PRESETS, Board, Casual, Computer, Expert, Game, Hard, Rules
from bullscows.log import read_log, write_log

COMMAND = Path(sys.executable).with_name("bullscows")
BOTS = """
from bullscows import Computer

class Lowest(Computer):
    def options(self, board):
        return board.candidates[:1]
"""


class Highest(Computer):
    def options(self, board):
        return board.candidates[-1:]


def use_newer_python():
    for name, rules in PRESETS.items():
        print(name, rules.description, len(rules.codes), rules.random_code() in rules.codes)
    try:
        Board(Rules("0123456789", 12, True))
    except ValueError:
        print("too many codes")
    board = Board(PRESETS["three"]).after("123", (1, 1))
    print(board.rules.length, board.guesses, board.turn, board.solved, board.candidates[0])
    print(Casual(seed=3).guess(board), Highest().guess(board), Highest.name)
    game = Game.duel(first=Highest(), second=Expert(seed=2), rules=PRESETS["repeats"])
    game = game.dealt("1122", "6543").play(guess="1234")
    print(game.over, game.winner, [side.board.guesses for side in game.sides])
    log = write_log(game=game.advance())
    print(log, read_log(text=log).winner.name)
    try:
        read_log(log.replace("1 cow", "2 cows"))
    except ValueError:
        print("a wrong log")
    Path("game.txt").write_text(
        write_log(Game.duel(Hard(1), Casual(2)).dealt("4281", "0472").advance())
    )


def use_newer_commands():
    def run(line, program=(COMMAND,)):
        done = subprocess.run([*program, *line.split()], capture_output=True, text=True)
        return done.returncode, done.stdout

    Path("bots.py").write_text(BOTS)
    Path("wrong.txt").write_text(Path("game.txt").read_text().replace("4 bulls", "4 bulls, 1 cow;"))
    print(*run("check game.txt"), run("check wrong.txt")[0])
    print(*run("measure bots.py:Lowest --rules three --seed 1"))
    print(*run("arena bots.py:Lowest casual --games 20 --rules repeats --seed 1"))
    print(run("--version") == run("--version", (sys.executable, "-m", "bullscows")))


def use_newer_pages(site):
    def send(page, to=None, files=None, headers=None, **fields):
        hidden = dict(re.findall(r'name="(csrf_token|version)" value="([^"]+)"', page.text))
        uploads = {name: ("a.txt", io.BytesIO(data)) for name, data in (files or {}).items()}
        data = hidden | fields
        return site.post(to or page.url, data=data, files=uploads or None, headers=headers)

    def data(page, *names):
        return [re.findall(rf'data-{name}="([\w-]*)"', page.text) for name in names]

    print(bool(re.search(r'<option selected value="expert"', site.get("/?second=expert").text)))
    for rules in "classic", "three", "five", "repeats":
        duel = send(site.get("/"), first="casual", second="hard", rules=rules)
        print(duel.status_code, send(site.get("/solo"), mode="break", rules=rules).status_code)

    files = {"second_file": b"4281\n" + b"0123\n" * 7}
    page = send(send(site.get("/"), files=files, first="human", second="file"), secret="9876")
    page = send(page, headers={"Prefer": "return=representation"}, guess="1234")
    print(page.status_code, page.history, data(page, "digit", "key", "mark"))
    page = send(send(page, guess="1234 "), guess="4281")
    review = site.get(f"{page.url.path}/review")
    print(data(review, "turning-point"), data(send(review, turn="2"), "guess", "winner"))

    page = site.get("/daily")
    print(page.url.path == f"/games/daily-{data(page, 'day')[0][0]}")
    print(data(site.get("/history?page=1&unfinished"), "streak", "best-streak"))


if __name__ == "__main__":
    client = httpx.Client(base_url=sys.argv[1], follow_redirects=True, trust_env=False)
    use_python()
    use_commands()
    use_pages(client)
    use_newer_python()
    use_newer_commands()
    use_newer_pages(client)
