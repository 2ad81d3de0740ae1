"""The schema of the first release."""

import secrets

from alembic import op
from sqlalchemy import JSON, Boolean, Column, Double, ForeignKey, Integer, Text

revision = "0001"
down_revision = None


def upgrade() -> None:
    instance = op.create_table("instance", Column("id", Text, primary_key=True))
    op.bulk_insert(instance, [{"id": secrets.token_hex(8)}])
    _create_tables()
    _create_accounts()
    _create_summaries()
    _create_tallies()
    _create_reviews()
    _create_imports()


def _create_tables() -> None:
    op.create_table(
        "tables",
        Column("id", Text, primary_key=True),
        Column("game", Text, nullable=False),
        Column("options", JSON, nullable=False),
        Column("version", Integer, nullable=False),
        Column("revision", Integer, nullable=False, server_default="0"),
        Column("status", Text, nullable=False),
        Column("host", Text),
        Column("friends", Boolean, nullable=False),
        Column("hints", Boolean, nullable=False),
        Column("clock", Integer),
        Column("due_at", Double, index=True),
        Column("rematch", Text),
        Column("created_at", Double, nullable=False),
        Column("moved_at", Double, nullable=False),
    )
    op.create_table(
        "seats",
        Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
        Column("seat", Integer, primary_key=True),
        Column("name", Text),
        Column("bot", Text),
        Column("player", Text),
        Column("stand_in", Text),
        Column("unfinished", Boolean, nullable=False),
        Column("hinted", Boolean, nullable=False),
        Column("link_hash", Text),
        Column("claimant", Text),
    )
    op.create_index("ix_seats_player_unfinished", "seats", ["player", "unfinished"])
    op.create_index("ix_tables_host_status", "tables", ["host", "status"])
    op.create_table(
        "entries",
        Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
        Column("position", Integer, primary_key=True),
        Column("entry", Text, nullable=False),
        Column("made_by", Text, nullable=False),
        Column("made_at", Double, nullable=False),
        sqlite_with_rowid=False,
    )


def _create_accounts() -> None:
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


def _create_summaries() -> None:
    op.create_table(
        "summaries",
        Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
        Column("seat", Integer, primary_key=True),
        Column("player", Text),
        Column("listed", Boolean, nullable=False),
        Column("game", Text, nullable=False),
        Column("mode", Text, nullable=False),
        Column("variant", Text, nullable=False),
        Column("rival", Text),
        Column("outcome", Text, nullable=False),
        Column("score", Integer, nullable=False),
        Column("hinted", Boolean, nullable=False),
        Column("throws", JSON, nullable=False),
        Column("bot_throws", JSON, nullable=False),
        Column("grading", Text, nullable=False),
        Column("decisions", Integer, nullable=False),
        Column("mistakes", Integer, nullable=False),
        Column("ended_at", Double, nullable=False),
    )
    op.create_index("ix_summaries_history", "summaries", ["player", "game", "mode", "ended_at", "table_id"])
    op.create_index("ix_summaries_grading", "summaries", ["player", "game", "grading", "ended_at"])


def _create_tallies() -> None:
    op.create_table(
        "tallies",
        Column("player", Text, primary_key=True),
        Column("game", Text, primary_key=True),
        Column("topic", Text, primary_key=True),
        Column("subject", Text, primary_key=True),
        Column("bucket", Text, primary_key=True),
        Column("amount", Integer, nullable=False),
        sqlite_with_rowid=False,
    )


def _create_reviews() -> None:
    op.create_table(
        "reviews",
        Column("id", Text, primary_key=True),
        Column("game", Text, nullable=False),
        Column("status", Text, nullable=False),
        Column("priority", Integer, nullable=False),
        Column("asked_by", Text, nullable=False),
        Column("asked_at", Double, nullable=False),
        Column("held_until", Double, nullable=False),
        Column("attempts", Integer, nullable=False),
        Column("progress", Double, nullable=False),
        Column("review", JSON),
    )
    op.create_index("ix_reviews_asked_by", "reviews", ["asked_by"])
    op.create_index("ix_reviews_status_priority_asked_at", "reviews", ["status", "priority", "asked_at"])


def _create_imports() -> None:
    op.create_table(
        "imports",
        Column("id", Text, primary_key=True),
        Column("player", Text, nullable=False),
        Column("record", JSON, nullable=False),
        Column("created_at", Double, nullable=False),
    )
    op.create_index("ix_imports_player", "imports", ["player"])
    op.create_index("ix_imports_created_at", "imports", ["created_at"])
