"""What is sent to other people: whole addresses, and results that show no digit of any guess."""

from ipaddress import ip_address
from typing import Any, NamedTuple
from urllib.parse import urlsplit

import segno
from flask import request, url_for
from markupsafe import Markup

from bullscows.game import Game, Match, daily
from bullscows.text import spelled
from bullscows.web.safety import is_https
from bullscows.web.shown.narration import race


def address_of(endpoint: str, **values: Any) -> str:
    """A page's whole address, as this browser reached the site."""
    return url_for(endpoint, _external=True, _scheme=_scheme(), **values)


def own_address() -> str:
    """The whole address of the page that was asked for."""
    return urlsplit(request.base_url)._replace(scheme=_scheme()).geturl()


def _scheme() -> str:
    return "https" if is_https() else "http"


def challenge_address(link: str) -> str:
    """The address that a friend opens."""
    return address_of("challenge.follow", link=link)


class ShownLink(NamedTuple):
    """An address to hand on, and its QR code."""

    address: str
    qr_code: Markup
    is_loopback: bool


def shown_link(address: str) -> ShownLink:
    """The code is black on white in either scheme, since some cameras read no other."""
    drawing = segno.make_qr(address).svg_inline(omitsize=True, light="#fff", svgclass=None)
    return ShownLink(address, Markup(drawing), _is_loopback())


def _is_loopback() -> bool:
    """Whether the site's address means "this computer", and so is of no use to a friend."""
    host = urlsplit(request.host_url).hostname or ""
    try:
        return ip_address(host).is_loopback or ip_address(host).is_unspecified
    except ValueError:
        return host.rpartition(".")[2] == "localhost"


def daily_result(match: Match, mine: str, experts: str) -> str:
    """The day's result, such as "5/7", beside the Expert's."""
    heading = f"Bulls & Cows {match.day}: {mine}{', assisted' if match.hints else ''}"
    assert match.day is not None
    address = address_of("play.show", game_id=daily.id_of(match.day))
    return "\n".join([heading, *_rows(match.game), f"The Expert: {experts}", address])


def invitation(match: Match, address: str) -> str:
    """The words that go with a challenge's link."""
    assert match.sender is not None
    dare = "Can you beat me at this code?" if match.sender.guesses else "Can you break my code?"
    return f"Bulls & Cows: {dare}\n{address}"


def challenge_result(match: Match) -> str:
    """A friend's result, for the sender."""
    game, board = match.game, match.game.guesser.board
    result = f"I found it in {spelled(len(board.clues))}" if board.solved else "It beat me"
    heading = f"Bulls & Cows challenge: {result}{', with hints' if match.hints else ''}."
    heading = f"{heading} {race(match, to_the_sender=True)}".rstrip()
    return "\n".join([heading, *_rows(game), challenge_address(match.link or "")])


def _rows(game: Game) -> list[str]:
    return [
        ("🐂" * bulls + "🐄" * cows).ljust(game.rules.length, "⬜")
        for _, (bulls, cows) in game.guesser.board.clues
    ]
