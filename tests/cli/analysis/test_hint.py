import json

import pytest

import tulip_table as tulip
from tests.games.plays import RECORDS
from tulip_table.cli import main

ONE_AND_SEVEN, ONE_DIE = str(RECORDS / "one-and-seven.json"), str(RECORDS / "one-die-is-a-choice.json")


def hints(capsys, *arguments):
    assert main(["hint", "--json", *map(str, arguments)]) == 0
    return [json.loads(line) for line in capsys.readouterr().out.splitlines()]


def test_hint_prints_a_line_for_each_file(capsys):
    forced, choice = hints(capsys, ONE_AND_SEVEN, ONE_DIE)
    assert (forced["move"], forced["measure"], forced["exact"]) == ("tuck 7", "score", True)
    assert [option["move"] for option in choice["options"]] == ["throw 2", "throw 1"]
    assert choice["why"].startswith("Throw two dice")


def test_the_aim_can_be_to_shut_the_box(capsys):
    (advice,) = hints(capsys, ONE_AND_SEVEN, "--aim", "shut")
    assert advice["measure"] == "shut"
    assert advice["options"] == [{"move": "tuck 7", "value": pytest.approx(1 / 6)}]


def test_a_person_gets_the_reason_and_every_option(capsys):
    assert main(["hint", ONE_DIE]) == 0
    assert capsys.readouterr().out.splitlines()[1:] == [
        "Throw two dice: on average you finish on about 3.7, against 4.7 with one die.",
        "By expected score:",
        "     3.70  throw 2",
        "     4.66  throw 1",
    ]


def test_the_card_game_gets_an_estimate_and_has_no_box_to_shut(capsys, tmp_path):
    dealt = tulip.load(RECORDS / "market-ends-crashes.json").until(14)
    tulip.save(dealt, tmp_path / "dealt.json")
    (advice,) = hints(capsys, tmp_path / "dealt.json")
    assert (advice["measure"], advice["exact"]) == ("win", False)
    assert {option["move"] for option in advice["options"]} == set(dealt.state.legal)
    assert main(["hint", str(tmp_path / "dealt.json"), "--aim", "shut"]) == 2
    assert capsys.readouterr().err.startswith(f'{tmp_path / "dealt.json"}: the aim "shut" does not apply')


@pytest.mark.parametrize(("length", "cause"), [(1, "chance is due"), (30, "the game is over")])
def test_a_record_with_no_move_to_make_is_refused(capsys, tmp_path, length, cause):
    path = tmp_path / "game.json"
    tulip.save(tulip.load(RECORDS / "both-shut.json").until(length), path)
    assert main(["hint", "--json", str(path)]) == 2
    sentence = f"{path}: after log entry {length - 1} {cause}, so there is no move to advise on.\n"
    assert capsys.readouterr() == ("", sentence)
