from tulip_table.live import kept
from tulip_table.live.kept import MOST_ENTRIES, Kept


def test_long_games_push_out_the_one_that_was_kept_longest_ago():
    games = Kept()
    for name in "abac":
        games.keep(name, name, MOST_ENTRIES // 2, passing=False)
    assert [games.get(name) for name in "abc"] == ["a", None, "c"]


def test_only_a_passing_game_goes_when_it_is_left_alone(monkeypatch):
    games = Kept()
    games.keep("fresh", 1, 1, passing=True)
    monkeypatch.setattr(kept, "PASSING_SECONDS", 0)
    games.keep("ended", 2, 1, passing=True)
    games.keep("live", 3, 1, passing=False)
    games.tidy()
    assert [games.get(name) for name in ("fresh", "ended", "live")] == [1, None, 3]
