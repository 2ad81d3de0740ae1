"""A table may play on from a point of another game."""

from alembic import op
from sqlalchemy import Column, Integer

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.add_column("tables", Column("played_on", Integer))
