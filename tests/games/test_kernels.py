import os
import subprocess
import sys

import pytest

OUTER = """
from sums.inner import inner
from tulip_table.games.kernels import kernel

@kernel
def outer(x):
    return inner(x) * 10

print(outer(1), "loaded" if outer.stats.cache_hits else "compiled")
"""
INNER = """
from tulip_table.games.kernels import kernel

@kernel
def inner(x):
    return x + {}
"""


@pytest.fixture
def run(tmp_path):
    """Runs a program of two kernels in two files, with a cache of its own."""
    (tmp_path / "sums").mkdir()
    (tmp_path / "sums/outer.py").write_text(OUTER)
    (tmp_path / "sums/inner.py").write_text(INNER.format(1))
    env = os.environ | {"TULIP_CACHE": str(tmp_path / "cache")}
    command = [sys.executable, "-B", "-m", "sums.outer"]
    return lambda: subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True, check=True)


def test_a_kernel_is_cached_until_one_that_it_calls_changes(run, tmp_path):
    assert run().stdout == "20 compiled\n"
    assert run().stdout == "20 loaded\n"
    (tmp_path / "sums/inner.py").write_text(INNER.format(2))
    assert run().stdout == "30 compiled\n"
    assert sorted(path.name for path in (tmp_path / "sums").iterdir()) == ["inner.py", "outer.py"]


def test_a_damaged_kernel_is_compiled_again(run, tmp_path):
    run()
    for path in (tmp_path / "cache").iterdir():
        path.write_bytes(path.read_bytes()[:-100])
    assert run().stdout == "20 compiled\n"


def test_with_no_writable_cache_kernels_work_and_it_is_said_once(run, tmp_path):
    (tmp_path / "cache").write_text("a file where the folder should be")
    done = run()
    assert done.stdout == "20 compiled\n"
    assert done.stderr.count("working from memory") == 1
