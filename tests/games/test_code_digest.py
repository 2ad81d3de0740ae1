from pathlib import Path

import pytest

from tulip_table import games
from tulip_table.games.code_digest import code_digest, sources

GAMES_FOLDER = Path(games.__file__).parent


@pytest.mark.parametrize(
    ("statement", "follows"),
    [
        ("import app.game.middle", True),
        ("from app.game import middle", True),
        ("from app.game.middle import LIMIT", True),
        ("from . import middle", True),
        ("from .middle import LIMIT", True),
        ("from ..rules.bottom import LIMIT", True),
        ("from app.rules import LIMIT", True),
        ("try:\n from . import middle\nexcept ImportError:\n pass", True),
        ("from app.rules import other", False),
        ("from elsewhere import LIMIT", False),
        ("if TYPE_CHECKING:\n from . import middle", False),
        ("def later():\n from . import middle", False),
    ],
)
def test_a_digest_follows_imports_through_every_folder_of_the_package(tmp_path, statement, follows):
    digests = set()
    for limit in (45, 46):
        files = {
            "elsewhere.py": f"LIMIT = {limit}",
            "app/__init__.py": "",
            "app/game/__init__.py": "",
            "app/game/top.py": statement,
            "app/game/middle.py": "from app.rules.bottom import LIMIT\nfrom app.game import top",
            "app/rules/__init__.py": "from .bottom import LIMIT",
            "app/rules/bottom.py": f"LIMIT = {limit}",
            "app/rules/other.py": "",
        }
        for name, text in files.items():
            path = tmp_path / str(limit) / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text)
        digests.add(code_digest(tmp_path / str(limit) / "app/game/top.py"))
    assert len(digests) == (2 if follows else 1)


@pytest.mark.parametrize(("game", "hints"), [("tuck", "reasons"), ("market", "advice")])
def test_rewording_a_hint_compiles_nothing_again(game, hints):
    modules = list((GAMES_FOLDER / game).rglob("*.py"))
    wording = {path for path in modules if hints in path.relative_to(GAMES_FOLDER).as_posix()}
    kernels = [path for path in modules if {"@kernel", "@lean"} & set(path.read_text("utf-8").split())]
    assert wording
    assert kernels
    for module in kernels:
        assert GAMES_FOLDER / "kernels.py" in sources(module)
        assert not wording & set(sources(module))
