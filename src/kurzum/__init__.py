"""Summaries, keywords and minutes in which every line is a quote with its place in the source."""
