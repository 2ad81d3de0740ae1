"""Some solo boxes with the same dice for everyone: a day's, or those that someone has set."""
