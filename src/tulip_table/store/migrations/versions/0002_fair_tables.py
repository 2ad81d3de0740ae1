"""What a table remembers of waits, stand-ins, claims, rematches and seats that changed hands."""

from alembic import op
from sqlalchemy import JSON, Boolean, Column, Double, ForeignKey, Integer, Text, false

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("tables", Column("waiting_since", Double, nullable=False, server_default="0"))
    op.execute("UPDATE tables SET waiting_since = moved_at")
    for flag in ("timed_out", "asked", "changed_hands"):
        op.add_column("seats", Column(flag, Boolean, nullable=False, server_default=false()))
    op.add_column("seats", Column("approvals", JSON, nullable=False, server_default="[]"))
    op.add_column("seats", Column("invitation", Text))
    # A claim or a link no longer outlives its game, and an account's seat cannot be claimed.
    op.execute("UPDATE seats SET claimant = NULL, link_hash = NULL WHERE NOT unfinished")
    op.execute("UPDATE seats SET claimant = NULL WHERE player LIKE 'a-%'")
    op.create_table(
        "departures",
        Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
        Column("position", Integer, primary_key=True),
        Column("player", Text, nullable=False, index=True),
        Column("seat", Integer, nullable=False),
        Column("why", Text, nullable=False),
    )
