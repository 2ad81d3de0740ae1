"""After the game: history, statistics, the fairness of the dice, reviews and imports."""
