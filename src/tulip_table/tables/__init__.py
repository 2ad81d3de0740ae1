"""A table, its steps and what is made of it. Pure: no game by name, storage, clock or randomness."""
