"""The arena, where bots play many games against each other."""
