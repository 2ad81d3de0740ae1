"""No change to the game may leave a stale kernel or table in the cache."""

import re
from pathlib import Path

import pytest

from tulip_table.games.code_digest import sources
from tulip_table.games.tuck import rules
from tulip_table.games.tuck.solver import match

SOLVER = Path(match.__file__).parent
BEHIND_A_MATCH = ["match", "rounds", "turn", "graph"]


def test_the_match_kernels_have_the_limit_of_the_rules():
    assert match.MATCH_LIMIT == rules.MATCH_LIMIT


@pytest.mark.parametrize("module", BEHIND_A_MATCH)
def test_the_digest_of_a_match_covers_every_module_behind_it(module):
    assert SOLVER / f"{module}.py" in sources(SOLVER / "match.py")


@pytest.mark.parametrize("module", BEHIND_A_MATCH)
def test_those_modules_take_nothing_of_the_game_from_outside_their_folder(module):
    source = (SOLVER / f"{module}.py").read_text(encoding="utf-8")
    assert re.findall(r"tulip_table\.games\.tuck(?!\.solver\b).*", source) == []
