import os
import time

import pytest

from tulip_table.games import cache


@pytest.fixture(autouse=True)
def folder(monkeypatch, tmp_path):
    monkeypatch.setenv("TULIP_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


def test_what_is_kept_comes_back(folder):
    assert cache.fetch("table") is None
    assert cache.keep("table", b"figures")
    assert cache.fetch("table") == b"figures"
    assert len(list(folder.iterdir())) == 1


@pytest.mark.parametrize("length", [0, 10, -1])
def test_a_file_cut_short_counts_as_missing_and_is_removed(length):
    cache.keep("table", b"figures")
    cache.path_of("table").write_bytes(cache.path_of("table").read_bytes()[:length])
    assert cache.fetch("table") is None
    assert not cache.path_of("table").exists()


def test_an_unwritable_folder_is_reported_once(folder, caplog):
    folder.write_text("a file where the folder should be")
    assert not cache.writable()
    assert not cache.keep("table", b"figures")
    assert cache.fetch("table") is None
    (warning,) = caplog.messages
    assert str(folder) in warning
    assert "from memory" in warning


def test_sweeping_removes_only_our_own_long_unused_files(folder):
    cache.keep("unused", b"1")
    cache.keep("used", b"2")
    (folder / "notes.txt").write_text("someone else's")
    for path in folder.iterdir():
        os.utime(path, (0, time.time() - 2 * cache.UNUSED_SECONDS))
    cache.fetch("used")
    cache.sweep()
    assert set(folder.iterdir()) == {cache.path_of("used"), folder / "notes.txt"}


@pytest.mark.parametrize(
    ("statement", "follows"),
    [
        ("import app.game.middle", True),
        ("from app.game import middle", True),
        ("from app.game.middle import LIMIT", True),
        ("from . import middle", True),
        ("from .middle import LIMIT", True),
        ("from app.middle import LIMIT", False),
    ],
)
def test_a_stamp_follows_imports_through_the_modules_beside_it(tmp_path, statement, follows):
    stamps = set()
    for limit in (45, 46):
        game = tmp_path / str(limit) / "game"
        game.mkdir(parents=True)
        (game / "top.py").write_text(statement)
        (game / "middle.py").write_text("from app.game.bottom import LIMIT\nfrom app.game import top")
        (game / "bottom.py").write_text(f"LIMIT = {limit}")
        stamps.add(cache.stamp(game / "top.py"))
    assert len(stamps) == (2 if follows else 1)
