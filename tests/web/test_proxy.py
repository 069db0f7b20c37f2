"""A link and a key, behind the manual's own nginx and HTTPS."""

import re
import shutil
import subprocess

import pytest

from tests.support.servers import PROJECT, Server
from tests.support.visitor import Visitor

pytestmark = pytest.mark.slow

NGINX = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
CERTIFICATE = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=t -keyout cows.key -out cows.pem"


@pytest.fixture
def site(sqlite_url, tmp_path):
    if not NGINX or not shutil.which("openssl"):
        pytest.skip("It needs nginx and openssl")
    subprocess.run(CERTIFICATE.split(), cwd=tmp_path, check=True, capture_output=True)
    proxy = Server("", [NGINX, "-p", tmp_path, "-c", "nginx.conf", "-e", "error.log"])
    with Server(sqlite_url) as server:
        (manual,) = re.findall(
            r"```nginx(.*?)```", (PROJECT / "doc/hosting.md").read_text("utf-8"), re.S
        )
        manual = manual.replace("443", f"127.0.0.1:{proxy.port}").replace("8000", str(server.port))
        (tmp_path / "nginx.conf").write_text(
            "daemon off; pid nginx.pid; events {}\n"
            f"http {{ access_log access.log; {manual.replace('/etc/ssl/', '')} }}"
        )
        with proxy:
            yield f"https://127.0.0.1:{proxy.port}"


def test_a_link_is_https_and_works_and_the_key_is_in_no_log(site, tmp_path):
    sender, friend, laptop = (Visitor(site) for _ in range(3))
    (link,) = sender.submit(sender.get("/challenge"), secret="4281").data("challenge")
    assert link.startswith(f"{site}/c/")
    friend.guess(friend.get(link), "4281")
    laptop.sign_in(key := sender.key())
    assert laptop.get(link).data("attempt") == ["1"]
    logged = (tmp_path / "access.log").read_text()
    assert ("/sign-in" in logged, key.replace(" ", "") in re.sub(r"\W", "", logged)) == (
        True,
        False,
    )
