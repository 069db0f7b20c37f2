"""The yardstick: a bare Flask page on the game's own server. Takes the port as its argument."""

import sys

from flask import Flask

from bullscows.web.server import listen

app = Flask(__name__)


@app.get("/")
def hello() -> str:
    return "hello"


if __name__ == "__main__":
    listen(app, "127.0.0.1", int(sys.argv[1])).run()
