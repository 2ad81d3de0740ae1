"""A backup each day, of which the latest few are kept. Any number of servers may share the folder."""

import logging
import shutil
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, date, datetime
from pathlib import Path

from filelock import FileLock, Timeout

from tulip_table.store.backends.postgres import Postgres
from tulip_table.store.backends.sqlite import SqliteFile
from tulip_table.store.backends.sqlite_files import make_folder, rename_durably
from tulip_table.store.backups import back_up
from tulip_table.store.errors import StoreError, first_line

log = logging.getLogger(__name__)

CHECK_SECONDS = 15 * 60


@dataclass(frozen=True)
class DailyBackups:
    source: SqliteFile | Postgres
    instance_id: str
    """In each name, so that a database that was started afresh never displaces the old one's backups."""
    folder: Path
    keep: int

    @contextmanager
    def running(self) -> Iterator[None]:
        """A stop does not wait for a backup under way. The next start clears it away and begins again."""
        stopped = threading.Event()

        def repeat() -> None:
            while not stopped.is_set():
                self.attempt(datetime.now(UTC).date())
                stopped.wait(CHECK_SECONDS)

        threading.Thread(target=repeat, name="backups", daemon=True).start()
        try:
            yield
        finally:
            stopped.set()

    def attempt(self, today: date) -> None:
        """Make the day's backup, unless it is there or another server is making it."""
        try:
            make_folder(self.folder, "backup folder")
            with FileLock(self.folder / f".tulip-{self.instance_id}.lock", timeout=0):
                target = self.folder / self._name(today)
                if not target.exists():
                    self._make(target)
                self._drop_oldest(target)
        except Timeout:
            log.debug("Another server is making the daily backup.")
        except (StoreError, OSError) as error:
            log.error("The daily backup failed: %s.", first_line(error), extra={"event": "backup_failed"})
        except Exception:
            log.exception("The daily backup failed.", extra={"event": "backup_failed"})

    def _name(self, day: date | str) -> str:
        return f"tulip-{self.instance_id}-{day}.sqlite3"

    def _make(self, target: Path) -> None:
        # Always the same folder, so that what a killed server left is cleared away.
        unfinished = self.folder / f".tulip-{self.instance_id}.unfinished"
        shutil.rmtree(unfinished, ignore_errors=True)
        unfinished.mkdir(mode=0o700)
        try:
            back_up(self.source, unfinished / target.name, lambda _share: None)
            rename_durably(unfinished / target.name, target)
        finally:
            shutil.rmtree(unfinished, ignore_errors=True)
        log.info("Backed up to %s", target, extra={"event": "backup"})

    def _drop_oldest(self, todays: Path) -> None:
        """Today's stays, even if a wrong clock has dated others later."""
        others = set(self.folder.glob(self._name("????-??-??"))) - {todays}
        for old in sorted(others, reverse=True)[self.keep - 1 :]:
            old.unlink()
