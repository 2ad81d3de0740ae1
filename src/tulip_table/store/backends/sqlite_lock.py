"""One server to a SQLite file, since servers can tell each other of changes only through PostgreSQL."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from tulip_table.store.backends.sqlite_files import make_folder
from tulip_table.store.errors import StoreError, first_line


class Locked(StoreError):
    """Another process is serving or replacing the file."""


class ServerLock:
    """The lock is the operating system's, so it goes with its holder, however that ends."""

    def __init__(self, database: Path) -> None:
        self._database = database
        self._lock = FileLock(database.with_suffix(".lock"), timeout=0)
        self._address = database.with_suffix(".address")

    @contextmanager
    def held(self) -> Iterator[None]:
        folder = self._database.parent
        make_folder(folder)
        try:
            self._lock.acquire()
            self._address.unlink(missing_ok=True)
        except Timeout as error:
            raise Locked(f"Tulip Table is running on {self._database}; stop it first.") from error
        except OSError as error:
            raise StoreError(f"Cannot write to the data folder {folder}: {first_line(error)}.") from error
        try:
            yield
        finally:
            self.withdraw()
            self._lock.release()

    def publish(self, url: str) -> None:
        """Say where the holder can be found. A full disk must not stop it from serving."""
        with suppress(OSError):
            self._address.write_text(f"{url}\n", encoding="utf-8")

    def withdraw(self) -> None:
        with suppress(OSError):
            self._address.unlink()

    def address(self) -> str | None:
        """Where the holder can be found, unless it is still starting or already stopping."""
        try:
            line = self._address.read_text(encoding="utf-8", errors="replace")
        except OSError:
            return None
        return line.strip() if line.endswith("\n") else None
