"""A game that was given up scores no turn that nobody played, and the guided game is practice."""

from alembic import context, op
from sqlalchemy import JSON, Boolean, Column, column, exists, false, select, table

revision = "0003"
down_revision = "0002"

# The first release left no mark on a guided game but its deck, and Easy as the only rival.
GUIDED_DECK = {"red": 9, "yellow": 9, "blue": 5, "orange": 2, "pink": 2, "purple": 2}
GUIDED_DECK |= {"black": 4, "exchange": 2, "variation": 2, "draw": 2}

tables = table(
    "tables", *map(column, ("id", "game", "status")), column("options", JSON), column("practice", Boolean)
)
seats = table("seats", *map(column, ("table_id", "seat", "bot")))


def upgrade() -> None:
    op.add_column("tables", Column("practice", Boolean, nullable=False, server_default=false()))
    op.add_column("summaries", Column("unscored", Boolean, nullable=False, server_default=false()))
    for table_id in _guided_games():
        op.execute(tables.update().where(tables.c.id == table_id).values(practice=True))
    given_up = (tables.c.status == "abandoned") & (tables.c.game == "tuck")
    practised = tables.c.status.in_(["over", "abandoned"]) & tables.c.practice
    miscounted = op.get_bind().scalars(select(tables.c.id).where(given_up | practised))
    context.config.attributes["miscounted"].update(miscounted)
    # These may misname a seat, or blame it for giving up. Each is worked out again when it is wanted.
    op.execute("DELETE FROM reviews WHERE status <> 'pending'")


def _guided_games() -> list[str]:
    its_seat = exists().where(seats.c.table_id == tables.c.id)
    against_easy = select(tables.c.id, tables.c.options).where(
        tables.c.game == "market",
        its_seat.where(seats.c.seat == 1, seats.c.bot == "easy"),
        ~its_seat.where(seats.c.seat == 2),
    )
    return [row.id for row in op.get_bind().execute(against_easy) if row.options["deck"] == GUIDED_DECK]
