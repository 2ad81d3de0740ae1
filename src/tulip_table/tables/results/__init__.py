"""After the game: summaries, tallies, statistics, history and replays."""
