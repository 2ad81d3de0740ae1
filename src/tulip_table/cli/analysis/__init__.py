"""The commands that study games and bots. They need no server."""
