"""Builds the Expert's books, offline and on every core. The server never imports this."""

from bullscows.search.search import CLASSIC_SECOND_GUESSES, Search, Solution, preset_search

__all__ = ["CLASSIC_SECOND_GUESSES", "Search", "Solution", "preset_search"]
