"""Queries on games that have ended: summaries, tallies, history, reviews and imports."""
