"""Measurements, each a ratio within one run. doc/performance.md has the figures."""
