"""The views, in a blueprint for each group of pages, and what they share."""
