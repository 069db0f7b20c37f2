"""A challenge, from its sender to any number of friends."""

import re
from urllib.parse import urlsplit

import pytest
from click.testing import CliRunner

from bullscows.cli import main
from bullscows.web import create_app
from tests.support.games import MISSES
from tests.support.visitor import KNOWN_FILE, Visitor


def link_on(page):
    return urlsplit(page.data("challenge")[0]).path


def challenge(sender, *guesses):
    return link_on(sender.submit(sender.guess(sender.known_duel(), *guesses), challenge="y"))


@pytest.fixture
def friend(app):
    return Visitor(app)


def test_a_friend_plays_the_same_code_on_another_server_after_the_game_is_deleted(
    database_url, sql
):
    sender = Visitor(create_app(database_url))
    link = challenge(sender, "1345", "4271", "4281")
    sender.submit(sender.get("/history"), delete="y")
    friend = Visitor(create_app(database_url))
    page = friend.get(link)
    assert sql("SELECT count(*) FROM games").scalar() == 0
    page = friend.submit(friend.guess(page, "1234"), hint="y")
    assert friend.get(link).clues(1) == [("1234", (1, 2))]
    assert not re.search(r"\b(4281|4271|1345)\b", page.response.text + link)
    page = friend.guess(page, "4281")
    assert page.words(".sender b") == "1345 4271 4281"
    assert "You were quicker! The game was assisted." in page.words(".result")
    assert friend.get(f"{page.path}/review").status == 200
    assert "guessed 4281" in friend.log(page)
    assert Visitor(create_app(database_url)).get(link).clues(1) == []


@pytest.mark.parametrize(
    ("senders", "friends", "words"),
    [
        (["1234", "4281"], ["1345", "4281"], "in 2 guesses. It’s a tie."),
        (["4281"], ["1345", "4281"], "The sender was quicker."),
        (["4281"], MISSES, "The sender was quicker."),
        (MISSES, [*MISSES[:6], "4281"], "7 guesses. You were quicker!"),
        (MISSES, MISSES, "The secret was 4281."),
    ],
)
def test_the_end_says_who_was_quicker(visitor, friend, senders, friends, words):
    page = friend.guess(friend.get(challenge(visitor, *senders)), *friends)
    assert page.words(".result > p").endswith(words)


def test_a_sender_whose_duel_ended_early_is_beaten_only_within_their_guesses(app, visitor):
    lost = visitor.duel("human", "file", "0124", second_file=KNOWN_FILE)
    link = link_on(visitor.submit(visitor.guess(lost, "1234", "1345"), challenge="y"))
    for guesses, quicker in (["1234", "4281"], True), (["1234", "1345", "4281"], False):
        friend = Visitor(app)
        assert ("quicker" in friend.guess(friend.get(link), *guesses).text) == quicker


def test_the_result_is_shared_without_a_digit_and_a_challenge_can_be_sent_back(visitor, friend):
    link = challenge(visitor, "4281")
    page = friend.guess(friend.get(link), "1234", "4281")
    assert page.html.select_one("#share").text == (
        f"Bulls & Cows challenge: I found it in two. You were quicker.\n🐂🐄🐄⬜\n🐂🐂🐂🐂\nhttp://game.test{link}"
    )
    form = friend.get(page.html.find("a", string="Send one back")["href"])
    assert "3 digits" in friend.submit(form, secret="123").alert
    back = link_on(friend.submit(form, secret="011 001 000", rules="binary"))
    assert visitor.guess(visitor.get(back), "011001000").winner == "1"


def test_the_invitation_says_whether_the_sender_played_the_code(visitor):
    played = visitor.submit(visitor.guess(visitor.known_duel(), "4281"), challenge="y")
    assert "with your guesses" in played.words(".lead")
    assert "Can you beat me at this code?" in played.html.select_one("#share").text
    typed = visitor.submit(visitor.get("/challenge"), secret="4281")
    assert "your guesses" not in typed.words(".lead")
    assert "Can you break my code?" in typed.html.select_one("#share").text


def test_a_friend_has_one_attempt_that_counts_and_the_sender_gains_nothing(visitor, friend):
    link = link_on(visitor.submit(visitor.get("/challenge"), secret="4281"))
    page = friend.guess(friend.get(link), "4281")
    for own in visitor.get(link), visitor.get(page.path):
        assert (own.path, own.data("attempt"), own.html.select("#guess")) == (link, ["1"], [])
    history = friend.get("/history")
    assert history.words(".results h3") == "Without hints: 1 game"
    assert "one attempt" in history.text
    token = friend.get("/").form("first")[1]
    assert friend.client.post(f"{page.path}/delete", data=token).status_code == 422
    assert friend.get(link).winner == "1"


def test_only_a_game_that_was_guessed_from_the_start_can_be_a_challenge(visitor):
    won = visitor.guess(visitor.known_duel(), "1234", "4281")
    practice = visitor.submit(visitor.get(f"{won.path}/review"), turn=2)
    token = visitor.get("/").form("first")[1]
    for page in (
        visitor.guess(practice, *MISSES[1:], "9876"),
        visitor.guess(visitor.get("/daily"), *MISSES),
        visitor.duel("hard", "easy"),
    ):
        assert page.winner
        assert not page.html.select("[name=challenge]")
        assert visitor.client.post(f"{page.path}/challenge", data=token).status_code == 422
    assert (
        visitor.client.post(f"{visitor.known_duel().path}/challenge", data=token).status_code == 409
    )


@pytest.mark.parametrize("path", ["/c/abcdefghijkl", "/c/%00", "/challenge/x"])
def test_an_unknown_link_gets_a_clear_page(visitor, path):
    page = visitor.get(path)
    assert (page.status, page.words("h1")) == (404, "There is no such challenge")


def test_prune_removes_an_old_link_and_leaves_a_recent_attempt(database_url, sql):
    app = create_app(database_url)
    link, friend = challenge(Visitor(app), "4281"), Visitor(app)
    friend.guess(friend.get(link), "1234")
    sql("UPDATE challenges SET created = 0")
    done = CliRunner(env={"BULLSCOWS_DATABASE_URL": database_url}).invoke(
        main, "prune --days 9 --yes"
    )
    assert done.output == "Deleted 0 games, and 1 old challenge link.\n"
    assert Visitor(app).get(link).status == 404
    assert "The sender was quicker" in friend.guess(friend.get(link), "4281").text


@pytest.mark.parametrize(
    ("host", "warns"),
    [("127.0.0.1:8000", True), ("localhost", True), ("[::1]", True), ("game.test", False)],
)
def test_on_a_loopback_address_the_page_says_that_the_link_stays_here(visitor, host, warns):
    visitor.client.headers["Host"] = host
    page = visitor.submit(visitor.get("/challenge"), secret="4281")
    assert ("--host 0.0.0.0" in page.text) == warns


def test_a_chat_program_finds_a_title_a_line_and_a_picture(visitor, friend):
    page = friend.get(challenge(visitor, "4281"))
    title, line, picture, kind, url = (m["content"] for m in page.html.select("[property^='og:']"))
    assert (kind, url) == ("website", f"http://game.test{page.path}")
    assert (title, line) == (
        "A friend challenges you to Bulls & Cows",
        "Can you find 4 different digits, 0 to 9, in 7 guesses?",
    )
    assert friend.get(picture).response.content.startswith(b"\x89PNG")


def test_the_refusal_of_two_humans_points_to_a_challenge(visitor):
    assert visitor.duel("human", "human").html.select_one("[role=alert] a")["href"] == "/challenge"


def test_a_game_has_one_link_however_it_is_sent_on(visitor, friend):
    won = visitor.guess(visitor.known_duel(), "1234", "4281")
    link, again = (link_on(visitor.submit(won, challenge="y")) for _ in range(2))
    passed_on = friend.submit(friend.guess(friend.get(link), "1345", "5940", "4281"), challenge="y")
    assert link == again == link_on(passed_on)
    assert friend.get(link).guesses(1) == ["1345", "5940", "4281"]


@pytest.mark.parametrize(
    "copy", [str.upper, *(f"{{}}{end}".format for end in (".", ")", "/", "%20", ")."))]
)
def test_any_copy_of_any_address_leads_a_friend_to_the_game(app, visitor, friend, copy):
    made = visitor.submit(visitor.get("/challenge"), secret="4281")
    passed_on = friend.submit(friend.guess(friend.get(made.path), "4281"), challenge="y")
    for address in made.path, passed_on.path:
        page = Visitor(app).get(copy(address))
        assert (bool(page.html.select("#guess")), "4281" in page.response.text) == (True, False)


def test_the_table_shows_everyone_who_has_finished_best_first_and_nobody_else_sees_it(database_url):
    app = create_app(database_url)
    sender, slow, helped, quitter, playing = (Visitor(app) for _ in range(5))
    link = challenge(sender, "1234", "4281")
    slow.guess(slow.get(link), *MISSES)
    helped.submit(
        helped.guess(helped.submit(helped.get(link), hint="y"), "1234", "4281"), nickname="moo42"
    )
    quitter.submit(quitter.get(link), give_up="y")
    unfinished = playing.guess(playing.get(link), "1234")
    assert (unfinished.data("attempt"), "moo42" in unfinished.response.text) == ([], False)
    assert playing.client.post(link, data=unfinished.form("guess")[1]).status_code == 409

    table = sender.submit(sender.get(link), nickname="Ann")
    assert table.words("[data-attempt] summary") == (
        "Ann you 2 guesses moo42 2 guesses, with hints A friend not found A friend gave up"
    )
    assert (table.data("attempt"), "1 still playing" in table.text) == (
        ["2", "2", "none", "none"],
        True,
    )
    assert (
        slow.get(link).words(".sender summary, .you summary")
        == "Ann sender 2 guesses You not found"
    )
    assert sender.get("/history").words(".sent").startswith("Your challenge · Classic 3 finished")
    assert "A challenge from Ann Won · 2 guesses · assisted" in helped.get("/history").text


def test_the_home_page_says_for_a_week_that_friends_have_finished(database_url, sql):
    app = create_app(database_url)
    sender, *friends = (Visitor(app) for _ in range(4))
    link = challenge(sender, "4281")
    assert not sender.get("/").html.select(".news")
    for friend, guess in zip(friends, ["4281", "4281", "1234"], strict=True):
        friend.guess(friend.get(link), guess)
    assert sender.get("/").words(".news") == "2 friends have finished your challenge."
    sender.get(link)
    assert not sender.get("/").html.select(".news")
    friends[2].guess(friends[2].get(link), "4281")
    assert sender.get("/").words(".news") == "3 friends have finished your challenge."
    sql(f"UPDATE challenges SET created = created - {8 * 86400}")
    assert not sender.get("/").html.select(".news")


def test_a_crowds_table_shows_the_best_and_ones_own_and_the_rest_a_page_at_a_time(
    database_url, monkeypatch
):
    monkeypatch.setattr("bullscows.web.pages.queries.ROWS_ON_A_PAGE", 2)
    app = create_app(database_url)
    sender, *friends = (Visitor(app) for _ in range(6))
    link = sender.submit(sender.get("/challenge"), secret="4281").path
    for friend, misses in zip(friends, [7, 2, 0, 3, 1], strict=True):
        friend.guess(friend.get(link), *MISSES[:misses], "4281")
    assert friends[0].get(link).data("attempt") == ["1", "2", "none"]
    second = sender.get(link + sender.get(link).html.select_one("[rel=next]")["href"])
    last = sender.get(f"{link}?page=9")
    assert (second.data("attempt"), last.data("attempt")) == (["3", "4"], ["none"])


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("<b id=x>'; --", "<b id=x>'; --"),
        ("\u202eAnn\0\n B ", "Ann B"),
        ("می\u200cنا 👩\u200d🔬", "می\u200cنا 👩\u200d🔬"),
        ("\u200d \u3164\u2800\ufe0f", ""),
        ("Ann ❤️", "Ann ❤️"),
    ],
)
def test_a_name_stays_text(database_url, typed, shown):
    sender = Visitor(create_app(database_url))
    page = sender.submit(sender.get(challenge(sender, "4281")), nickname=typed)
    assert (page.words(".entrant bdi"), page.html.select("#x")) == (shown, [])


@pytest.mark.parametrize("typed", ["You", "ＹＯＵ\u200d", "the  sender"])
def test_a_name_that_the_table_uses_itself_is_refused(visitor, typed):
    page = visitor.submit(visitor.get(challenge(visitor, "4281")), nickname=typed)
    assert (page.status, page.html.select(".entrant bdi")) == (422, [])


def test_a_name_that_is_too_long_is_asked_for_again(visitor, friend):
    result = friend.guess(friend.get(challenge(visitor, "4281")), "4281")
    page = friend.submit(result, nickname="m" * 21)
    assert (page.status, "20" in page.alert, page.form("nickname")[1]["nickname"]) == (
        422,
        True,
        "m" * 21,
    )
    assert friend.submit(page, nickname="m" * 20).words(".you bdi") == "m" * 20


def test_a_refused_name_leaves_a_friend_on_their_result(app, visitor):
    link, friend = challenge(visitor, "4281"), Visitor(app)
    page = friend.submit(friend.guess(friend.get(link), "1234", "4281"), nickname="You")
    assert (page.status, page.winner, "misread" in page.alert) == (422, "1", True)
    assert page.form("nickname")[1]["nickname"] == "You"
