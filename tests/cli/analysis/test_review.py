import json

import pytest

import tulip_table as tulip
from tests.games.plays import RECORDS
from tulip_table.cli import main


@pytest.mark.parametrize("name", ["match-of-three.json", "market-ends-crashes.json"])
def test_review_lists_the_decisions_of_either_game(capsys, name):
    play = tulip.load(RECORDS / name)
    assert main(["review", "--json", str(RECORDS / name)]) == 0
    decisions = json.loads(capsys.readouterr().out)["decisions"]
    assert any(decision["cost"] for decision in decisions)
    for decision in decisions:
        before = play.states[decision["entry"]]
        assert (decision["seat"], decision["move"]) == (before.turn, play.log[decision["entry"]])
        assert decision["best"] in before.legal
        assert decision["cost"] >= 0


def test_a_person_gets_the_verdict_first_with_the_name_as_typed(capsys, tmp_path):
    log = ["throw 2", "dice 4 5", "tuck 2 3 4", "throw 2", "dice 1 2"]
    tulip.save(tulip.start("tuck", ["[b]Zoë"]).apply(*log), tmp_path / "game.json")
    assert main(["review", str(tmp_path / "game.json")]) == 0
    told = capsys.readouterr().out
    assert told.startswith("[b]Zoë scored 36: bad luck")
    assert "[b]Zoë's moves" in told
    assert "better was tuck 9" in told


def test_an_unfinished_game_is_refused(capsys):
    path = RECORDS / "one-and-seven.json"
    assert main(["review", "--json", str(path)]) == 2
    sentence = f"{path}: after log entry 13 the game is not over, so it cannot be reviewed yet.\n"
    assert capsys.readouterr() == ("", sentence)
