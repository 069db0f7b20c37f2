import re

import pytest
from werkzeug.http import parse_options_header


def download_name(visitor, page, **query):
    response = visitor.get(f"{page.path}/log.txt", params=query).response
    disposition, options = parse_options_header(response.headers["Content-Disposition"])
    assert (disposition, response.headers["Content-Type"]) == (
        "attachment",
        "text/plain; charset=utf-8",
    )
    return options["filename"]


def test_the_log_waits_for_the_end_of_the_game(visitor):
    page = visitor.known_duel()
    assert visitor.get(f"{page.path}/log.txt").status == 409
    log = visitor.log(visitor.guess(page, "4281"))
    assert log.endswith("4281, scoring 4 bulls and 0 cows\n---\nInteractive Player wins! :)\n")


def test_the_suggested_name_says_who_played_and_when(visitor):
    page = visitor.duel("hard", "easy")
    name = download_name(visitor, page)
    assert re.fullmatch(r"bulls-cows-\d{4}-\d\d-\d\d-hard-vs-easy\.txt", name)
    assert page.form("name")[1] == {"name": name}
    assert download_name(visitor, page, name=" .. ") == name


@pytest.mark.parametrize(
    ("typed", "given"),
    [
        ("my game", "my game.txt"),
        ("Mine.TXT", "Mine.txt"),
        ("Zoë 对局", "Zoë 对局.txt"),
        ("../../etc/passwd", "etc-passwd.txt"),
        ('a"\r\nSet-Cookie: b\0', "a- Set-Cookie- b.txt"),
        ("run.exe", "run.exe.txt"),
        ("x" * 300, "x" * 60 + ".txt"),
    ],
)
def test_the_person_can_name_the_log(visitor, typed, given):
    assert download_name(visitor, visitor.duel("hard", "easy"), name=typed) == given


def test_the_pages_example_is_ok_and_a_student_is_told_of_any_other_verdict(visitor):
    form = visitor.get("/replay")
    ok, scores_ok, wrong, unread = (
        visitor.submit(form, log=form.html.pre.text.replace(*change).encode())
        for change in [("", ""), ("Ben wins", "Moo"), ("2 cows", "1 cow"), ("bull", "bell")]
    )
    assert ok.words(".verdict") == "The log is ok."
    assert "Line 6 is not in the format" in scores_ok.words(".verdict")
    assert wrong.alert.startswith("This log is wrong. Line 4:")
    assert unread.alert.startswith("We could not read this log")


def test_a_reopened_log_of_one_player_is_titled_so(visitor):
    log = b"My secret: 4281\n1234: 1B 2C\n4281: 4B 0C"
    review = visitor.submit(visitor.get("/replay"), log=log)
    for path in review.path.removesuffix("/review"), "/history":
        assert "One player" in visitor.get(path).text
        assert " vs " not in visitor.get(path).text


def test_the_verdict_heads_the_review_and_nothing_is_made_up(visitor):
    lines = ["Player 1 secret: 7391", "Player 2 secret: 5028", "Player 2 guessed 0123: 0B 2C"]
    lines += ["Player 1 guessed 4567: 0B 1C", "Out of tries!"]
    review = visitor.submit(visitor.get("/replay"), log="\n".join(lines).encode())
    assert review.words("main").startswith("Scores ok.")
    game = visitor.get(review.path.removesuffix("/review"))
    for page in visitor.get(review.path), game:
        assert "Side A is “Player 2 guessed”, and Side B is “Player 1 guessed”." in page.text
        assert ("stops early" in page.text, "gave up" in page.text) == (True, False)
    assert (game.winner, visitor.log(game).splitlines()[-1]) == ("none", "The log stops here.")


def test_a_refusal_says_what_to_mend_and_names_no_flag(visitor):
    alert = visitor.submit(visitor.get("/replay"), log=b"Secret: 1123\n1234: 1B 2C").alert
    assert "Line 1: 1123 is not a code" in alert
    assert ("Ben's code: 4281" in alert, "--" in alert) == (True, False)


def test_a_zip_is_told_to_be_unzipped(visitor):
    _, values = visitor.get("/replay").form("log")
    response = visitor.client.post("/replay", data=values, files={"log": ("logs.ZIP", b"PK\3\4")})
    assert (response.status_code, "Unzip it" in response.text) == (422, True)
