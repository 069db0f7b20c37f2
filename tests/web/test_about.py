import struct
from urllib.parse import urljoin

import pytest

from bullscows import CLASSIC
from bullscows.players import AIS
from tests.support import naive


def test_the_ladder_shows_each_ai_with_a_chart_and_the_head_to_head_table(visitor):
    page = visitor.get("/ladder")
    figures = {
        card.h2.text: [dd.text for dd in card.select("dd")] for card in page.html.select("section")
    }
    assert figures["Expert AI"] == ["5.21", "7", "100%"]
    assert figures["Medium AI"] == ["2,520.5", "5,040", "0.14%"]
    assert figures["Easy AI"] == ["5,040", "No limit", "0.14%"]
    assert len(page.html.select("svg.chart")) == 3
    assert page.words("tbody tr:nth-child(2) td:nth-of-type(2)") == "65%"


def test_the_help_page_gives_the_rules(visitor):
    assert "Seven misses each is a draw" in visitor.get("/help").text


def test_each_rung_sets_up_a_duel_against_it(visitor):
    links = visitor.get("/ladder").html.select(".rung a")
    rivals = [visitor.get(link["href"]).form("second")[1]["second"] for link in links]
    assert rivals == ["expert", "hard", "casual", "medium", "easy"]


def test_the_help_shows_the_codes_that_each_clue_strikes_out(visitor):
    first, second = visitor.get("/help").html.select("#hard .sieve")
    assert ([code.text for code in first("b")], len(first("s"))) == (["14", "21", "23", "34"], 8)
    assert [code.text for code in second("b")] == ["21"]


def test_the_helps_worked_game_leaves_one_code_and_the_page_ends_by_starting_a_game(visitor):
    page = visitor.get("/help")
    *guesses, secret = ("".join(tiles.text.split()) for tiles in page.html.select(".worked .tiles"))
    clues = [(guess, naive.score(secret, guess)) for guess in guesses]
    assert naive.fitting(CLASSIC.codes, clues) == [secret]
    assert visitor.submit(page, mode="break").html.select("#guess")


def test_the_manifest_names_the_game_and_its_icons_for_a_home_screen(visitor):
    address = visitor.get("/").html.select_one("[rel=manifest]")["href"]
    manifest = visitor.get(address).response.json()
    assert (manifest["name"], urljoin(address, manifest["start_url"])) == ("Bulls & Cows", "/")
    for icon in manifest["icons"]:
        png = visitor.get(urljoin(address, icon["src"])).response.content
        assert "{}x{}".format(*struct.unpack(">II", png[16:24])) == icon["sizes"]


def test_help_names_every_ai_and_leads_to_the_ladder_whose_charts_leave_no_game_out(visitor):
    page = visitor.get("/help")
    assert all(ai.name in page.text for ai in AIS.values())
    ladder = visitor.get(page.html.find("a", string="The ladder")["href"])
    charts = ladder.html.select(".chart")
    assert len(charts) >= 3
    for chart in charts:
        shares = [float(value.text.strip("% \n")) for value in chart.select(".value")]
        assert sum(shares) == pytest.approx(100, abs=2)
