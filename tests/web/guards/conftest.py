import pytest


@pytest.fixture
def database_url(tmp_path):
    """The guards answer before any query is made, so one kind of database will do."""
    return f"sqlite:///{tmp_path / 'games' / 'tulip.sqlite3'}"
