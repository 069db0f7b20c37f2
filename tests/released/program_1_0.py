"""A program written against version 1.0's reference. It uses every name there. Never edit it.

Run it in an empty folder, with the address of a running game as its argument.
"""

import io
import re
import subprocess
import sys
from pathlib import Path

import httpx

from bullscows import (
    BINARY,
    CLASSIC,
    Board,
    Easy,
    Expert,
    Hard,
    InvalidCodeError,
    Medium,
    Rules,
    Score,
    best_guess,
    score,
)


def use_python():
    small = Rules(symbols="1234", length=2, repeats=False, turns=7)
    board = Board(small).after(guess="24", score=(1, 0))
    print(
        len(small.codes),
        small.parse(text="2 1"),
        score(secret="4281", guess="1234") == Score(bulls=1, cows=2),
    )
    print(board.clues, list(board.candidates), best_guess(board=board))
    try:
        CLASSIC.parse("1123")
    except InvalidCodeError as error:
        print("refused", isinstance(error, ValueError))
    for rules, secret in (CLASSIC, "4281"), (BINARY, "011001000"):
        for ai in Easy, Medium, Hard, Expert:
            player, board = ai(seed=7), Board(rules=rules)
            while len(board.clues) < 4:
                guess = player.guess(board=board)
                board = board.after(guess, score(secret, guess))
            print(
                *(guess for guess, _ in board.clues),
                player.choose_secret(rules=rules) in rules.codes,
            )


def use_commands():
    def run(line):
        command = [Path(sys.executable).with_name("bullscows"), *line.split()]
        return subprocess.run(command, capture_output=True, text=True, check=True).stdout

    print(run("arena hard expert --games 20 --seed 3"), end="")
    print(run("prune --days 30 --yes"), end="")
    print(run("search binary --output book.txt"), end="")
    print(
        "--output" in run("ladder --help"), {"--host", "--port"} <= set(run("serve --help").split())
    )


def use_pages(site):
    def send(page, to=None, files=None, **fields):
        hidden = dict(re.findall(r'name="(csrf_token|version)" value="([^"]+)"', page.text))
        uploads = {name: ("a.txt", io.BytesIO(data)) for name, data in (files or {}).items()}
        return site.post(to or page.url, data=hidden | fields, files=uploads or None)

    def data(page, *names):
        return [re.findall(rf'data-{name}="(\w+)"', page.text) for name in names]

    files = {"first_file": b"title\n1234\n5678\n", "second_file": b"5678\n1234\n"}
    page = send(site.get("/"), files=files, first="file", second="file", equal_turns="y")
    print(
        page.history[0].status_code,
        data(page, "side", "guess", "bulls", "cows", "winner", "skipped-line"),
    )
    for kind in "easy", "medium", "hard", "expert":
        print(send(send(site.get("/"), first="human", second=kind), pick="y").status_code)

    files = {"second_file": b"4281\n" + b"0123\n" * 7}
    page = send(send(site.get("/"), files=files, first="human", second="file"), secret="9876")
    game, refused = page.url.path, send(page, guess="1123")
    print(refused.status_code, 'role="alert"' in refused.text)
    print([site.get(f"{game}/{name}").status_code for name in ("log.txt", "review")])
    for _ in range(3):
        page = send(page, hint="y")
    print(data(page, "hint")[0][0] in CLASSIC.codes)
    for guess in "1234", "5671", "4281":
        page = send(page, guess=guess)
    log = site.get(f"{game}/log.txt", params={"name": "mine"})
    print(log.headers["Content-Disposition"], log.text, sep="\n", end="")
    print(data(send(site.get("/replay"), files={"log": log.content}), "left", "ignores"))
    print(send(page, f"{game}/rematch").status_code, send(page, f"{game}/delete").status_code)
    print(site.get(game).status_code)

    page = send(send(site.get("/solo"), mode="score", breaker="hard"), bulls="0", cows="0")
    asked = data(page, "asking")[0][0]
    page = send(send(page, turn="1", right_bulls="0", right_cows="1"), revealed=asked)
    print(page.status_code, data(page, "cows"))
    print(
        data(
            send(send(site.get("/binary"), mode="make", breaker="expert"), secret="011001000"),
            "winner",
        )
    )
    print(send(site.get("/binary"), mode="break").status_code)
    print(
        [
            site.get(f"/{name}").status_code
            for name in ("daily", "history", "ladder", "help", "health")
        ]
    )


if __name__ == "__main__":
    use_python()
    use_commands()
    use_pages(httpx.Client(base_url=sys.argv[1], follow_redirects=True, trust_env=False))
