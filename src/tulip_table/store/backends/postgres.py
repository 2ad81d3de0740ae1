"""PostgreSQL: one database for any number of servers."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from sqlalchemy import URL, Connection, create_engine, func, select
from sqlalchemy.exc import DBAPIError, InterfaceError, OperationalError

from tulip_table.store.backends.protocol import Result
from tulip_table.store.errors import DISK_FULL, OUT_OF_REACH, StoreError, StoreUnavailable, first_line
from tulip_table.store.migrate import revision_of

CONNECTIONS = 8
ATTEMPTS = 3
SCHEMA_LOCK = int.from_bytes(b"tulip")

# A database that vanishes without closing its connections is noticed in seconds. The URL may override these.
CONNECTION_DEFAULTS = {
    "application_name": "tulip",
    "client_encoding": "utf8",
    "connect_timeout": "5",
    "keepalives_idle": "10",
    "keepalives_interval": "2",
    "keepalives_count": "3",
    "tcp_user_timeout": "15000",
}

DISK_FULL_STATE = "53100"
READ_ONLY_STATE = "25006"
# A serialisation failure and a deadlock: the transaction lost a race, and was rolled back.
LOST_RACE_STATES = {"40001", "40P01"}


class Postgres:
    def __init__(self, url: URL) -> None:
        self.name = url.set(drivername="postgresql", query={}).render_as_string(hide_password=True)
        url = url.set(drivername="postgresql+psycopg", query={**CONNECTION_DEFAULTS, **url.query})
        try:
            self.engine = create_engine(url, pool_size=CONNECTIONS, max_overflow=-1, pool_use_lifo=True)
        except ImportError as error:
            raise StoreError('PostgreSQL needs its driver: pip install "psycopg[binary]"') from error
        self._snapshots = self.engine.execution_options(
            isolation_level="REPEATABLE READ", postgresql_readonly=True
        )

    def check(self) -> str | None:
        try:
            with self.engine.connect() as connection:
                encoding = connection.scalar(select(func.current_setting("server_encoding")))
                read_only = connection.scalar(select(func.current_setting("transaction_read_only")))
                revision = revision_of(connection)
        except DBAPIError as error:
            raise StoreError(f"Cannot open {self.name}: {first_line(error)}.") from error
        if encoding != "UTF8":
            raise StoreError(f"The database {self.name} is in {encoding}, and players' names need UTF8.")
        if read_only == "on":
            raise StoreError(f"Cannot write to the database {self.name}: it is read-only.")
        return revision

    def transact(self, query: Callable[[Connection], Result], *, write: bool) -> Result:
        engine = self.engine if write else self._snapshots
        attempts_left = ATTEMPTS
        while True:
            attempts_left -= 1
            committing = False
            try:
                with engine.begin() as connection:
                    result = query(connection)
                    committing = True
                return result
            except DBAPIError as error:
                state = getattr(error.orig, "sqlstate", None)
                # A restart leaves dead connections in the pool. But a commit that got no answer may
                # have happened, so that one is never repeated.
                stale = error.connection_invalidated and not committing
                if attempts_left and (stale or state in LOST_RACE_STATES):
                    continue
                if isinstance(error, OperationalError | InterfaceError) or state == READ_ONLY_STATE:
                    raise StoreUnavailable(DISK_FULL if state == DISK_FULL_STATE else OUT_OF_REACH) from error
                raise

    @contextmanager
    def alone(self) -> Iterator[Connection]:
        with self.engine.begin() as connection:
            connection.execute(select(func.pg_advisory_xact_lock(SCHEMA_LOCK)))
            yield connection

    def before_migrating(self, revision: str) -> None:
        """Nothing: a PostgreSQL database is backed up with its own tools."""
