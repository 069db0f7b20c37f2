import io
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bullscows import CLASSIC
from bullscows.players import read_guess_file
from bullscows.text import UnusableFileError
from bullscows.text.decoding import MAX_FILE_BYTES, read_text

CODES = ("0913", "7264", "5081")
FULL_WIDTH = "０９１３\r\n７２６４\r\n５０８１\r\n"


def read(data):
    text = read_text(io.BytesIO(data))
    return read_guess_file(text.content, is_unicode=text.is_unicode)


def reading(content):
    file = read(content if isinstance(content, bytes) else content.encode())
    return file.codes, [line.number for line in file.skipped]


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
def test_any_unicode_encoding_and_line_ending_reads_alike(encoding, ending):
    assert reading(ending.join([*CODES, "end"]).encode(encoding)) == (CODES, [4])


def test_a_word_processors_line_separator_ends_a_line():
    assert reading("\u2028".join(CODES)) == (CODES, [])


@pytest.mark.parametrize(
    ("title", "code_page"),
    [("Chiffres d’Éloïse…", "cp1252"), ("Мои числа", "cp1251"), ("数字", "cp932")],
)
def test_a_windows_code_page_reads_alike(title, code_page):
    assert reading("\r\n".join([title, *CODES]).encode(code_page)) == (CODES, [1])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_full_width_digits_are_read_in_unicode(encoding):
    assert reading(FULL_WIDTH.encode(encoding)) == (CODES, [])


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be", "cp932", "gbk", "cp949", "cp950"])
def test_full_width_digits_in_another_encoding_ask_for_utf_8(encoding):
    with pytest.raises(UnusableFileError, match="save the file as UTF-8"):
        read(FULL_WIDTH.encode(encoding))
    mixed = read("０９１３\r\n7264".encode(encoding))
    assert (mixed.codes, [line.number for line in mixed.skipped]) == (("7264",), [1])
    assert "UTF-8" in mixed.skipped[0].reason


@pytest.mark.parametrize("title", ["Zoë’s guesses", "Мои числа", "© 2019"])
def test_a_file_that_is_utf_8_is_not_told_to_be(title):
    assert "UTF-8" not in read(f"{title}\n0913".encode()).skipped[0].reason


def test_a_file_in_two_encodings_never_changes_its_secret_in_silence():
    file = read("１２３４\n7264\n".encode() + b"caf\xe9")
    assert (file.skipped[0].number, "UTF-8" in file.skipped[0].reason) == (1, True)


def test_a_title_in_utf_16_without_a_mark_never_passes_for_a_code():
    assert reading("\r\n".join(["беда", *CODES]).encode("utf-16-le")) == (CODES, [1])


@pytest.mark.parametrize("stray", ["\0", "\x07", "\x1b"])
def test_a_stray_control_character_is_passed_over(stray):
    assert reading(f"09{stray}13\n7264\n5081") == (CODES, [])


@pytest.mark.parametrize(
    "form",
    [
        "  {}\t",
        "\u00a0{}\u200b",
        "{}\x1a",
        '"{}",,',
        ",,{}",
        "'{}",
        '="{}"',
        '"=""{}"""',
        "“{}”",
        "{};;",
        "7,{}",
        '12;"{}";',
        "{} // 1234 is next",
        "1. {}",
        "12) {}",
        "(3){}",
        "1.\t{}",
        "- {}",
        "* {}",
        "•\t{}",
        "{}  # 1234 is next",
        "# a note\n\n,,\n{}",
        '"# a, note",\n{}',
    ],
)
def test_what_surrounds_a_code_is_passed_over(form):
    assert reading("\n".join(map(form.format, CODES))) == (CODES, [])


@pytest.mark.parametrize("between", [" ", "-", " - ", ",", ", ", ";", "\t", '","', "、", "ー"])
def test_a_code_may_be_spelled_out_digit_by_digit(between):
    assert reading("\n".join(between.join(code) for code in CODES)) == (CODES, [])


@pytest.mark.parametrize(
    "line",
    [
        "0913,7264,5081",
        "0913; 7264;5081",
        "0913\t7264\t5081",
        "0913 7264  5081",
        "0 9 1 3, 7 2 6 4, 5081",
        "0-9-1-3 7-2-6-4 5-0-8-1",
    ],
)
def test_several_whole_codes_on_a_line_are_read_in_order(line):
    assert reading(line) == (CODES, [])


@pytest.mark.parametrize(
    "line",
    [
        "Guesses 2019",
        "code,,",
        "1,472",
        "1'472",
        "20’19",
        "5'10\"3",
        "1 0472",
        '"1,472"',
        "1234, 1123",
        "20-19",
        "20 19",
        "12,34",
        "2018-2019",
        "12.2019",
        "1.472",
        "3/2019",
        "-1234",
        "- 123",
        "472,3907",
        "(2019)",
        "[1, 2, 3]",
        "© 2019",
        "1234%",
        "²345",
        "1 2 3",
        "1,2,3,4,5",
        "1,2,3,4,5,6,7,8",
        "1:23:4",
        "----",
        "=====",
        "1.",
    ],
)
def test_a_doubtful_line_is_reported_and_never_becomes_the_secret(line):
    assert reading("\n".join([line, *CODES])) == (CODES, [1])


@pytest.mark.parametrize("printed", [list, tuple, lambda code: list(map(int, code))])
def test_a_printed_array_is_a_code(printed):
    arrays = [str(printed(code)) for code in CODES]
    assert reading("\n".join(arrays)) == reading(f"[{', '.join(arrays)}]") == (CODES, [])


def test_a_lost_leading_zero_is_named():
    assert "leading zero" in read(b"913\n7264").skipped[0].reason


def test_only_what_a_game_can_use_is_kept():
    file = read(b"1234\nx\n" * 500)
    assert (file.codes, len(file.skipped), file.skipped_count) == (("1234",) * 8, 20, 500)


def zipped():
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as document:
        document.writestr("word/document.xml", "\n0913\n7264\n")
    return archive.getvalue()


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"", "empty"),
        (b"\xef\xbb\xbf \r\n", "empty"),
        (b"# only a note", "no valid code"),
        (b"913", "no valid code.*Line 1.*zero"),
        (b"code\n913", "Line 2.*zero"),
        (b"{\\rtf1\\ansi\n0913\n}", "plain text"),
        ("<html>\n0913\n".encode("utf-16"), "plain text"),
        (b"%PDF-1.4\n0913\n", "plain text"),
        (b"<!DOCTYPE html>\n0913\n", "plain text"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\n0913\n", "plain text"),
        (b"\xff\xd8\xff\xe0\0\x10JFIF\0\n0913\n", "plain text"),
        pytest.param(
            b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(500) + b"\n0913\n", "plain text", id="xls"
        ),
        pytest.param(zipped(), "plain text", id="docx"),
        pytest.param(b"0913".ljust(MAX_FILE_BYTES + 1), "1 MB", id="large"),
    ],
)
def test_a_useless_file_is_refused_with_the_reason(content, reason):
    with pytest.raises(UnusableFileError, match=reason):
        read(content)


def test_a_file_of_exactly_the_limit_is_read():
    assert reading(b"0913".ljust(MAX_FILE_BYTES)) == (("0913",), [])


NEAR_MISSES = st.lists(st.sampled_from([*"0123456789 ,;\t\n\r-.)#\"'=²１ーé\0", "0913", "\ufeff"]))
ENCODED = st.builds(
    lambda pieces, encoding: "".join(pieces).encode(encoding, "ignore"),
    NEAR_MISSES,
    st.sampled_from(["utf-8", "utf-16", "utf-16-be", "cp1252", "cp932"]),
)


@settings(max_examples=1000)
@given(st.binary() | ENCODED | st.builds(bytes.__add__, ENCODED, st.binary(max_size=3)))
def test_any_bytes_give_codes_or_a_refusal(data):
    try:
        file = read(data)
    except UnusableFileError as refusal:
        outcome_is_clear = str(refusal).startswith("That file")
    else:
        outcome_is_clear = bool(file.codes) and all(code in CLASSIC for code in file.codes)
    assert outcome_is_clear


def test_a_hash_and_a_number_make_a_list_and_any_other_hash_a_comment():
    file = read_guess_file(
        "# 9876\n#2019 1098\n#1 is my secret\n#1 0472\n#2. 1234 # next\n#3 5 8 3 0"
    )
    assert (file.codes, file.skipped) == (("0472", "1234", "5830"), ())


@pytest.mark.parametrize("bad", ["#1 O472", "#1:O472", "#1. 047", "#1 lOOl"])
def test_a_bad_line_that_is_numbered_with_a_hash_is_reported(bad):
    file = read_guess_file(f"{bad}\n#2:1234\n#3 5678")
    assert (file.codes, [line.number for line in file.skipped]) == (("1234", "5678"), [1])


@pytest.mark.parametrize("between", [" ", ", ", "\n", "\r", "，", "；", '","'])
@pytest.mark.parametrize("shift", range(6))
def test_nothing_but_codes_is_never_refused_and_no_code_is_cut_in_two(between, shift):
    file = read_guess_file(" " * shift + between.join(CLASSIC.codes * 20))
    assert (file.codes, file.skipped, file.cut_after > 0) == (CLASSIC.codes[:8], (), True)


@pytest.mark.parametrize("start", ["1. ", "- "])
def test_one_long_item_of_a_list_plays_from_its_start(start):
    assert read_guess_file(start + " ".join(CLASSIC.codes)).codes == CLASSIC.codes[:8]


@pytest.mark.parametrize("shift", range(10))
def test_a_short_line_that_is_cut_is_not_called_bad(shift):
    text = "".join(f"{n % 100}. {code}\n" for n, code in enumerate(CLASSIC.codes))
    assert read_guess_file(" " * shift + text).skipped == ()


@pytest.mark.parametrize("line", ["{n}. {code}\n", "{code}\n" * 30], ids=len)
def test_a_long_file_of_codes_plays_from_its_start(line):
    text = "".join(line.format(n=n, code=code) for n, code in enumerate(CLASSIC.codes))
    file = read_guess_file(text)
    assert file.codes == read_guess_file("\n".join(text.splitlines()[:8])).codes
    assert 500 < file.cut_after < text.count("\n")


@pytest.mark.parametrize(
    "text", [", ".join(CLASSIC.codes), "\n".join(f"{n:04}" for n in range(10_000))], ids=len
)
def test_every_code_on_one_line_or_among_all_numbers_is_played(text):
    assert read_guess_file(text).codes == CLASSIC.codes[:8]


@pytest.mark.parametrize(
    "rest",
    ["".join(f"{n}x\n" for n in range(5000)), "1\n" * 400_000, "\n" * 400_000 + "1234"],
    ids=len,
)
def test_a_file_that_is_plainly_no_guess_file_is_refused(rest):
    with pytest.raises(UnusableFileError, match="too few codes in its first 10,000 characters"):
        read_guess_file(f"0123\n{rest}")
