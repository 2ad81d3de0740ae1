"""Accounts, sessions and settings."""

from alembic import op
from sqlalchemy import JSON, Column, Double, ForeignKey, Integer, Text

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "accounts",
        Column("id", Text, primary_key=True),
        Column("name", Text, nullable=False),
        Column("name_key", Text, nullable=False, unique=True),
        Column("password_hash", Text, nullable=False),
        Column("recovery_hash", Text, nullable=False),
        Column("created_at", Double, nullable=False),
    )
    op.create_table(
        "sessions",
        Column("id", Text, primary_key=True),
        Column("account", Text, ForeignKey("accounts.id", ondelete="CASCADE"), nullable=False, index=True),
        Column("created_at", Double, nullable=False),
        Column("seen_at", Double, nullable=False),
    )
    op.create_table(
        "attempts",
        Column("target", Text, primary_key=True),
        Column("tries", Integer, nullable=False),
        Column("tried_at", Double, nullable=False),
    )
    op.create_table(
        "guest_links",
        Column("id", Text, primary_key=True),
        Column("guest", Text, nullable=False),
        Column("expires_at", Double, nullable=False),
    )
    op.create_table(
        "settings",
        Column("player", Text, primary_key=True),
        Column("choices", JSON, nullable=False),
        Column("changed_at", Double, nullable=False),
    )
