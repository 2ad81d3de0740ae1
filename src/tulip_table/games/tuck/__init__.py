"""Tulip Tuck: Shut the Box, played on a window box of tulips."""
