from types import SimpleNamespace

from tulip_table.tables.hints import advise_seat
from tulip_table.tables.steps.new_table import new_table
from tulip_table.tables.table import Place


def test_the_engine_is_told_who_moves_for_each_seat():
    places = [Place("Ada", player="ada"), Place("Bo", player="ada"), Place(bot="hard"), Place(bot="easy")]
    table = new_table("table", "ada", "market", {}, places).with_place(1, stand_in="medium")
    engine = SimpleNamespace(advise=lambda view, aim, levels, **_: levels)
    assert advise_seat(table, 0, None, lambda: engine) == [None, "medium", "hard", "easy"]
