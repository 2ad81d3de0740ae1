"""A table may be a box of a challenge, whose dice are the same for everyone. Rematches get an index."""

from alembic import op
from sqlalchemy import JSON, Boolean, Column, Double, ForeignKey, Integer, Text

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table(
        "challenges",
        Column("id", Text, primary_key=True),
        Column("code", Text, nullable=False, unique=True),
        Column("title", Text),
        Column("organiser", Text, index=True),
        Column("boxes", Integer, nullable=False),
        Column("options", JSON, nullable=False),
        Column("seed", Text, nullable=False),
        Column("created_at", Double, nullable=False),
        Column("closed_at", Double),
    )
    op.create_table(
        "entrants",
        Column("challenge", Text, ForeignKey("challenges.id", ondelete="CASCADE"), primary_key=True),
        Column("player", Text, primary_key=True, index=True),
        Column("number", Integer, nullable=False),
        Column("name", Text, nullable=False),
        Column("removed", Boolean, nullable=False),
    )
    op.add_column("tables", Column("challenge", Text))
    op.add_column("tables", Column("box", Integer))
    op.create_index("ix_tables_challenge_host", "tables", ["challenge", "host"])
    op.create_index("ix_tables_host_challenge", "tables", ["host", "challenge"])
    op.create_index("ix_tables_rematch", "tables", ["rematch"])
    op.add_column("summaries", Column("cost", Double))
