import pytest

from tulip_table.games import GAMES


@pytest.fixture(scope="session")
def plain_tables(tmp_path_factory):
    folder = tmp_path_factory.mktemp("plain") / "tables"
    for game in GAMES.values():
        game.write_plain_tables(folder)
    return folder
