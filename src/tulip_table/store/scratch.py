"""A folder to work in, inside one that may not be writable."""

import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def scratch_folder(parent: Path) -> Iterator[Path]:
    """Raises OSError at once. On Windows, `tempfile` takes a refusal for a name in use, and tries for hours.

    See https://github.com/python/cpython/issues/66305
    """
    folder = parent.absolute() / f".tulip-{secrets.token_hex(6)}"
    folder.mkdir(mode=0o700)
    try:
        yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)
