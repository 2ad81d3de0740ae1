"""Backing up, restoring and moving. A backup of either kind of database is one SQLite file."""

import tempfile
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from sqlalchemy import JSON, Connection, Table, TableClause, column, func, select, table
from sqlalchemy.exc import DBAPIError

from tulip_table.store.backends.postgres import Postgres
from tulip_table.store.backends.protocol import Backend
from tulip_table.store.backends.sqlite import SqliteFile
from tulip_table.store.backends.sqlite_files import (
    check_file,
    copy_file,
    rename_durably,
    set_aside,
    unused_path,
)
from tulip_table.store.backends.sqlite_lock import ServerLock
from tulip_table.store.database import open_backend
from tulip_table.store.errors import StoreError, first_line
from tulip_table.store.migrate import known_revisions, require_known
from tulip_table.store.schema import metadata
from tulip_table.store.schema.instance import instance
from tulip_table.store.scratch import scratch_folder

Progress = Callable[[float], None]

ROWS_AT_A_TIME = 5000


def back_up(source: SqliteFile | Postgres, target: Path, progress: Progress) -> None:
    """Copy one moment of a database that may be in use. It is only read, and never migrated."""
    if isinstance(source, SqliteFile):
        check_file(source.path, whole=False)
        copy_file(source.path, target)
        return
    if source.check() != known_revisions()[-1]:
        raise StoreError(
            f"{source.name} holds no games of this release; back it up with the one that runs it."
        )
    try:
        with scratch_folder(target.parent) as folder:
            draft = Path(folder, "draft.sqlite3")
            with closing(open_backend(SqliteFile(draft))) as copy:
                _copy_database(source, copy.backend, progress)
            copy_file(draft, target)
    except OSError as error:
        raise StoreError(f"Cannot write {target}: {first_line(error)}.") from error


def restore_file(backup: Path, target: SqliteFile) -> Path | None:
    """Put a backup in the database's place. Returns where the file that stood there is now kept."""
    _check_backup(backup)
    with ServerLock(target.path).held():
        incoming = unused_path(target.path.with_stem(f"{target.path.stem}-incoming"))
        copy_file(backup, incoming)
        try:
            kept = set_aside(target.path)
            rename_durably(incoming, target.path)
        except OSError as error:
            raise StoreError(f"Cannot replace {target.path}: {first_line(error)}.") from error
    return kept


def load_file(file: Path, target: Postgres, progress: Progress) -> int:
    """Fill an empty PostgreSQL database from a SQLite file, which stays as it is. Returns the rows copied."""
    _check_backup(file)
    with closing(open_backend(target)), tempfile.TemporaryDirectory() as folder:
        # The file may be from an older release, so it is a copy that gets migrated.
        draft = Path(folder, "draft.sqlite3")
        copy_file(file, draft)
        with closing(open_backend(SqliteFile(draft))) as source:
            return _copy_database(source.backend, target, progress)


def _check_backup(backup: Path) -> None:
    if not backup.is_file():
        raise StoreError(f"There is no file at {backup}.")
    revision = check_file(backup, advice="try another backup")
    if revision is None:
        raise StoreError(f"{backup} is empty.")
    require_known(revision, str(backup))


def _copy_database(source: Backend, target: Backend, progress: Progress) -> int:
    """Every row, in one transaction on each side. That includes the instance id, which cookies go by."""
    try:
        with target.alone() as writer:
            if any(_count(writer, part) for part in metadata.sorted_tables if part is not instance):
                raise StoreError(f"{target.name} already holds games or accounts; name an empty database.")
            writer.execute(instance.delete())
            return source.transact(lambda reader: _copy_rows(reader, writer, progress), write=False)
    except DBAPIError as error:
        raise StoreError(f"Nothing was copied to {target.name}: {first_line(error)}.") from error


def _copy_rows(reader: Connection, writer: Connection, progress: Progress) -> int:
    total = sum(_count(reader, part) for part in metadata.sorted_tables)
    copied = 0
    for part in metadata.sorted_tables:
        rows = reader.execute(select(part).execution_options(yield_per=ROWS_AT_A_TIME)).mappings()
        for batch in rows.partitions():
            writer.execute(_keeping_nulls(part).insert(), [dict(row) for row in batch])
            copied += len(batch)
            progress(copied / total)
    return copied


def _count(connection: Connection, part: Table) -> int:
    return connection.execute(select(func.count()).select_from(part)).scalar_one()


def _keeping_nulls(part: Table) -> TableClause:
    """SQLAlchemy would otherwise store the None of an empty JSON column as JSON's own null."""
    columns = [
        column(
            each.name, JSON(none_as_null=bool(each.nullable)) if isinstance(each.type, JSON) else each.type
        )
        for each in part.columns
    ]
    return table(part.name, *columns)
