import json

import pytest

from tests.games.plays import RECORDS
from tulip_table.cli import main

TIE = str(RECORDS / "both-shut.json")


def test_replay_prints_one_state_a_line_with_every_hand(capsys, tmp_path):
    record = json.loads((RECORDS / "market-ends-crashes.json").read_text())
    (tmp_path / "begun.json").write_text(json.dumps(record | {"log": record["log"][:14]}))
    assert main(["replay", "--json", TIE, str(tmp_path / "begun.json")]) == 0
    tie, begun = map(json.loads, capsys.readouterr().out.splitlines())
    assert tie["winners"] == [0, 1]
    assert begun["hands"] == [["red", "pink", "yellow", "purple"], ["draw", "black", "pink", "pink"]]


def test_a_tie_is_not_told_as_one_players_win(capsys):
    assert main(["replay", TIE]) == 0
    assert "Seat 0 and Seat 1 share the win." in capsys.readouterr().out


def test_a_seat_that_has_finished_no_turn_shows_no_score(capsys):
    assert main(["replay", str(RECORDS / "stops-after-a-throw.json")]) == 0
    assert capsys.readouterr().out.splitlines()[1].split() == ["-", "A"]


def test_a_bad_record_gets_one_sentence_naming_the_file_the_entry_and_the_cause(capsys, tmp_path):
    path = tmp_path / "bad.json"
    path.write_text(json.dumps({"format": 1, "game": "tuck", "seats": [{"name": "Ada"}], "log": ["throw 1"]}))
    assert main(["replay", "--json", str(path)]) == 2
    cause = "one die is allowed only once every tulip above 6 is tucked"
    assert capsys.readouterr() == ("", f'{path}: log entry 0, "throw 1": {cause}.\n')


@pytest.mark.parametrize("name", ["missing.json", "."])
def test_a_file_that_cannot_be_read_is_named(capsys, tmp_path, name):
    assert main(["replay", str(tmp_path / name)]) == 2
    assert capsys.readouterr().err.startswith(f"{tmp_path / name}: cannot be read: ")
