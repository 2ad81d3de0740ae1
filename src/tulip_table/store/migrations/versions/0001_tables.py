"""Tables, their seats and their logs."""

import secrets

from alembic import op
from sqlalchemy import JSON, Boolean, Column, Double, ForeignKey, Integer, Text

revision = "0001"
down_revision = None


def upgrade() -> None:
    instance = op.create_table("instance", Column("id", Text, primary_key=True))
    op.bulk_insert(instance, [{"id": secrets.token_hex(8)}])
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
