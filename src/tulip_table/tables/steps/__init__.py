"""Pure changes to a table. Each returns a new one, or the same to change nothing, or raises a Refusal."""
