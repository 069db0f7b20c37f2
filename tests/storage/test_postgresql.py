"""The ways in which hosts set PostgreSQL up."""

from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest

from bullscows.web import create_app
from tests.support.games import MISSES
from tests.support.logs import WON
from tests.support.postgres import NO_POOLER, find_pgbouncer, pooled
from tests.support.visitor import Visitor

pytestmark = pytest.mark.slow


def test_games_are_played_through_pgbouncer_in_transaction_mode(postgres):
    if not find_pgbouncer():
        pytest.skip(NO_POOLER)

    def play(visitor):
        return visitor.guess(visitor.known_duel(), *MISSES).guesses(1)

    with pooled(postgres.new_database()) as url, ThreadPoolExecutor(4) as pool:
        visitors = [Visitor(create_app(url)) for _ in range(4)]
        assert list(pool.map(play, visitors)) == [MISSES] * 4


def test_a_sql_ascii_database_keeps_any_name(postgres):
    url = postgres.new_database("ENCODING 'SQL_ASCII' LOCALE 'C' TEMPLATE template0")
    visitor = Visitor(create_app(url))
    visitor.submit(visitor.get("/replay"), log=WON.replace("Hard AI", "Zoë 对局").encode())
    assert "You vs Zoë 对局" in visitor.get("/history").text


def test_adding_games_does_not_wait_for_a_vacuum(postgres):
    url = postgres.new_database()
    app = create_app(url)
    phone, laptop = Visitor(app), Visitor(app)
    laptop.known_duel()
    offer = laptop.sign_in(phone.key())
    with psycopg.connect(url) as vacuum:
        vacuum.execute("LOCK games, challenges IN SHARE UPDATE EXCLUSIVE MODE")
        assert laptop.submit(offer, join="y").status == 200
