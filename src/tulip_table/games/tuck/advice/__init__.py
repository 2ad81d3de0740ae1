"""Hints and reviews: what the solver knows, told to a player."""
