"""Queries on challenges, their entrants and their boxes."""
