"""Who plays: guests, accounts, their sessions and their settings."""
