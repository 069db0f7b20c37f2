"""Builds the Expert's books, offline and on every core. The server never imports this."""

from bullscows.search.search import preset_search

__all__ = ["preset_search"]
