"""Queries on accounts, guests, sessions and settings."""
