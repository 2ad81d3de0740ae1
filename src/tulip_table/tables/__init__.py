"""Sitting down, moving, computer turns, clocks and results. It knows no game by name, and no HTTP."""
