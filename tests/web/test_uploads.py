import pytest

from tests.support.visitor import KNOWN_FILE


def test_two_files_play_each_other(visitor):
    page = visitor.duel("file", "file", first_file=KNOWN_FILE, second_file=b"0124\n1234\n")
    assert (page.guesses(1), page.guesses(2), page.winner) == (["0123", "0124"], ["1234"], "1")


def test_the_first_twenty_skipped_lines_are_listed_and_the_rest_counted(visitor):
    page = visitor.duel("human", "file", second_file=b"4281\n" + b"1123\n" * 25)
    assert page.data("skipped-line") == [str(number) for number in range(2, 22)]
    assert "1 is repeated" in page.text
    assert "And 5 more lines" in page.text


def test_a_skipped_line_does_not_give_away_the_codes_on_it(visitor):
    page = visitor.duel("human", "file", second_file=b"secret 4281\n4281, 1123\n4281\n")
    assert page.data("skipped-line") == ["1", "2"]
    assert "4281" not in page.text


@pytest.mark.parametrize(
    ("upload", "reason"),
    [
        ({}, "Choose a file"),
        ({"second_file": b""}, "empty"),
        ({"second_file": b"hello"}, "no valid code"),
        ({"second_file": b"%PDF-1.7\n1234"}, "plain text"),
    ],
)
def test_a_missing_or_useless_file_is_asked_for_again(visitor, upload, reason):
    page = visitor.duel("easy", "file", **upload)
    assert page.status == 422
    assert reason in page.alert
    assert page.form("first")[1].items() >= {"first": "easy", "second": "file"}.items()


def test_a_file_is_ignored_unless_its_player_is_a_file(visitor):
    assert visitor.duel("easy", "hard", first_file=b"nonsense").status == 200


def test_the_sample_on_the_form_is_a_whole_clean_guess_file(visitor):
    sample = visitor.get(visitor.get("/").html.select_one("a[download]")["href"]).response.content
    page = visitor.duel("file", "file", first_file=sample, second_file=b"9876\n" * 8)
    assert page.guesses(1) == sample.decode().split()[-7:]
    assert not page.data("skipped-line")


def test_the_page_says_when_only_a_files_start_was_read(visitor):
    page = visitor.duel("human", "file", second_file=b"1234\n" * 3000)
    assert "Only its start was read, up to line 2000" in page.words(".skipped")
