"""Summaries, tallies, reviews and imports."""

from alembic import op
from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Double,
    ForeignKeyConstraint,
    Integer,
    PrimaryKeyConstraint,
    Text,
)

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    _create_summaries()
    _create_tallies()
    _create_reviews()
    _create_imports()


def _create_summaries() -> None:
    op.create_table(
        "summaries",
        Column("table_id", Text, nullable=False),
        Column("seat", Integer, nullable=False),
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
        PrimaryKeyConstraint("table_id", "seat", name="pk_summaries"),
        ForeignKeyConstraint(["table_id"], ["tables.id"], name="fk_summaries_table_id", ondelete="CASCADE"),
    )
    op.create_index("ix_summaries_history", "summaries", ["player", "game", "mode", "ended_at", "table_id"])
    op.create_index("ix_summaries_grading", "summaries", ["player", "game", "grading", "ended_at"])


def _create_tallies() -> None:
    op.create_table(
        "tallies",
        Column("player", Text, nullable=False),
        Column("game", Text, nullable=False),
        Column("topic", Text, nullable=False),
        Column("subject", Text, nullable=False),
        Column("bucket", Text, nullable=False),
        Column("amount", Integer, nullable=False),
        PrimaryKeyConstraint("player", "game", "topic", "subject", "bucket", name="pk_tallies"),
        sqlite_with_rowid=False,
    )


def _create_reviews() -> None:
    op.create_table(
        "reviews",
        Column("id", Text, nullable=False),
        Column("game", Text, nullable=False),
        Column("status", Text, nullable=False),
        Column("priority", Integer, nullable=False),
        Column("asked_by", Text, nullable=False),
        Column("asked_at", Double, nullable=False),
        Column("held_until", Double, nullable=False),
        Column("attempts", Integer, nullable=False),
        Column("progress", Double, nullable=False),
        Column("review", JSON),
        PrimaryKeyConstraint("id", name="pk_reviews"),
    )
    op.create_index("ix_reviews_asked_by", "reviews", ["asked_by"])
    op.create_index("ix_reviews_status_priority_asked_at", "reviews", ["status", "priority", "asked_at"])


def _create_imports() -> None:
    op.create_table(
        "imports",
        Column("id", Text, nullable=False),
        Column("player", Text, nullable=False),
        Column("record", JSON, nullable=False),
        Column("created_at", Double, nullable=False),
        PrimaryKeyConstraint("id", name="pk_imports"),
    )
    op.create_index("ix_imports_player", "imports", ["player"])
    op.create_index("ix_imports_created_at", "imports", ["created_at"])
