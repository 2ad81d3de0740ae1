import os
import subprocess
import sys

import pytest

OUTER = """
from sums.parts.inner import inner
from tulip_table.games.kernels import kernel

@kernel
def outer(x):
    return inner(x) * 10

print(outer(1), "loaded" if outer.compiled.stats.cache_hits else "compiled")
"""
INNER = """
from tulip_table.games.kernels import kernel

@kernel
def inner(x):
    return x + {}
"""
UPGRADED = """
import pathlib, time
import sums.parts.inner

time.sleep(0.05)  # A file's clock is coarser than the process's.
pathlib.Path(sums.parts.inner.__file__).write_text({!r})
print(sums.parts.inner.inner(1))
"""
# Each index is out of range, but stays within memory that the program owns.
OVERRUN = """
import numpy as np
from tulip_table.games.kernels import kernel

@kernel
def of_array(row, index):
    return row[index]

@kernel(_nrt=False, error_model="numpy", no_cfunc_wrapper=True)
def of_record(record, index):
    return record.first[index]

records = np.array([([1, 2], [7, 8])], [("first", np.int64, 2), ("second", np.int64, 2)])
for read, source in [(of_array, np.arange(5, 9)[:2]), (of_record, records[0])]:
    try:
        print(read(source, 2))
    except IndexError:
        print("caught")
"""


@pytest.fixture
def run(tmp_path):
    """Runs a program of two kernels in two folders, with a cache of its own."""
    (tmp_path / "sums/parts").mkdir(parents=True)
    (tmp_path / "sums/__init__.py").touch()
    (tmp_path / "sums/parts/__init__.py").touch()
    (tmp_path / "sums/overrun.py").write_text(OVERRUN)
    (tmp_path / "sums/outer.py").write_text(OUTER)
    (tmp_path / "sums/parts/inner.py").write_text(INNER.format(1))

    def run(module="sums.outer", **settings):
        env = os.environ | {"TULIP_CACHE": str(tmp_path / "cache")} | settings
        command = [sys.executable, "-B", "-m", module]
        return subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True, check=True)

    return run


def test_a_kernel_is_cached_until_one_that_it_calls_changes(run, tmp_path):
    assert run().stdout == "20 compiled\n"
    assert run().stdout == "20 loaded\n"
    (tmp_path / "sums/parts/inner.py").write_text(INNER.format(2))
    assert run().stdout == "30 compiled\n"
    assert {path.suffix for path in (tmp_path / "sums").rglob("*") if path.is_file()} == {".py"}


def test_a_kernel_is_compiled_again_when_the_extension_that_it_needs_changes(run, tmp_path):
    (tmp_path / "sums/outer.py").write_text(OUTER.replace("@kernel", '@kernel(needs="sums.extension")'))
    for version in "12":
        (tmp_path / "sums/extension.py").write_text(f"print({version})")
        assert run().stdout == f"{version}\n20 compiled\n"


def test_a_kernel_that_was_upgraded_before_its_first_call_is_not_cached_as_the_new_code(run, tmp_path):
    (tmp_path / "sums/upgraded.py").write_text(UPGRADED.format(INNER.format(2)))
    assert run("sums.upgraded").stdout == "2\n"
    assert run().stdout == "30 compiled\n"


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


def test_bounds_checks_catch_an_index_out_of_range_even_with_unchecked_code_in_the_cache(run):
    assert run("sums.overrun", NUMBA_BOUNDSCHECK="0").stdout == "7\n7\n"
    assert run("sums.overrun", NUMBA_BOUNDSCHECK="1").stdout == "caught\ncaught\n"
