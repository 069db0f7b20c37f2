def test_the_ladder_shows_each_ai_with_a_chart_and_the_head_to_head_table(visitor):
    page = visitor.get("/ladder")
    figures = {
        card.h2.text: [dd.text for dd in card.select("dd")] for card in page.html.select("section")
    }
    assert figures["Expert AI"] == ["5.21", "7", "100%"]
    assert figures["Medium AI"] == ["2,520.5", "5,040", "0.14%"]
    assert figures["Easy AI"] == ["5,040", "No limit", "0.14%"]
    assert len(page.html.select("svg.chart")) == 2
    assert page.words("tbody tr:nth-child(2) td:nth-of-type(2)") == "65%"


def test_the_help_page_gives_the_rules(visitor):
    assert "Seven misses each is a draw" in visitor.get("/help").text
