"""Imports and all-computer tables note where they came from. Tables stored earlier never expire."""

from alembic import op
from sqlalchemy import Column, Text

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    for table in ("imports", "tables"):
        op.add_column(table, Column("origin", Text))
        op.create_index(f"ix_{table}_origin", table, ["origin"])
