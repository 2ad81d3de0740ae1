"""The code of the first release, from this repository's history."""

import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

COMMIT = "b2917a0"


@contextmanager
def unpacked() -> Iterator[Path]:
    """A temporary folder that holds its package."""
    archive = subprocess.check_output(["git", "archive", f"{COMMIT}:src"], cwd=Path(__file__).parents[1])
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        yield Path(folder)
