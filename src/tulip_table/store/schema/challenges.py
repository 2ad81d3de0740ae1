"""Challenges that someone has set, and who has entered them. A day's boxes need no row here."""

from sqlalchemy import JSON, Boolean, Column, Double, ForeignKey, Integer, Table, Text

from tulip_table.store.schema.base import metadata

challenges = Table(
    "challenges",
    metadata,
    Column("id", Text, primary_key=True),
    # What is typed in place of following the link.
    Column("code", Text, nullable=False, unique=True),
    # These two are null once the organiser has deleted their account.
    Column("title", Text),
    Column("organiser", Text, index=True),
    Column("boxes", Integer, nullable=False),
    Column("options", JSON, nullable=False),
    # The secret from which all its dice follow.
    Column("seed", Text, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("closed_at", Double),
)

entrants = Table(
    "entrants",
    metadata,
    Column("challenge", Text, ForeignKey("challenges.id", ondelete="CASCADE"), primary_key=True),
    Column("player", Text, primary_key=True, index=True),
    # Counted from 1, in the order of joining.
    Column("number", Integer, nullable=False),
    Column("name", Text, nullable=False),
    # The row stays, so that someone whom the organiser has removed cannot simply carry on.
    Column("removed", Boolean, nullable=False),
)
