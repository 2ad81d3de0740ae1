"""Tulip, the market card game, designed by Quentin Lammerant. This edition is unofficial."""
