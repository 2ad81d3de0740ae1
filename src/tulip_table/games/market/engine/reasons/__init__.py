"""Why one turn is better than another, from the seat's own view, so that no reason betrays a hidden card."""
