"""Sharing an address's room for what may expire."""

from sqlalchemy import ColumnElement, Connection, Table, func, select


def surplus_of(
    connection: Connection, rows: Table, owner: ColumnElement[str], origin: str, most: int
) -> list[str]:
    """The ids to drop from an origin that is past its limit: the oldest of whoever has most there."""
    here = rows.c.origin == origin
    surplus = connection.execute(select(func.count()).where(here)).scalar_one() - most
    if surplus <= 0:
        return []
    owners = select(owner).where(here).group_by(owner)
    greediest = owners.order_by(func.count().desc(), func.min(rows.c.created_at)).limit(1)
    theirs = select(rows.c.id).where(here, owner == connection.scalar(greediest))
    return list(connection.scalars(theirs.order_by(rows.c.created_at).limit(surplus)))
