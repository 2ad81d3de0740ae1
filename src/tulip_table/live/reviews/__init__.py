"""The queue of reviews, and the process that works through it."""
