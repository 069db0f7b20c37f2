import re

from tests.support.servers import PROJECT


def test_the_tours_seven_files_have_under_700_lines():
    files = re.findall(r"\]\(\.\./(\S+\.py)\)", (PROJECT / "doc/tour.md").read_text("utf-8"))
    lines = sum(len((PROJECT / file).read_text("utf-8").splitlines()) for file in files)
    assert (len(files), lines < 700) == (7, True)
