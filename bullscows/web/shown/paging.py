"""A long list, a page at a time."""

from math import ceil
from typing import NamedTuple

from flask import request


class Paging(NamedTuple):
    """Which page of a list is shown."""

    page: int
    pages: int
    size: int

    @classmethod
    def asked_for(cls, argument: str, count: int, size: int) -> "Paging":
        """The page that this argument of the address names, or the nearest that there is."""
        pages = max(1, ceil(count / size))
        return cls(min(max(1, request.args.get(argument, 1, type=int)), pages), pages, size)

    @property
    def offset(self) -> int:
        """How many items come before it."""
        return (self.page - 1) * self.size

    @property
    def previous(self) -> int | None:
        """The number of the page before, if there is one."""
        return self.page - 1 or None

    @property
    def next(self) -> int | None:
        """The number of the page after, if there is one."""
        return self.page + 1 if self.page < self.pages else None
