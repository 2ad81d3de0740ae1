"""A table may be a game that was played on a device, and sent in once it had ended."""

from alembic import op
from sqlalchemy import Column, Text

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("tables", Column("device_id", Text))
    op.create_index("ix_tables_device_games", "tables", ["host", "device_id"], unique=True)
