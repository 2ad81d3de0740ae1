from tests.people import PASSWORD, answered, finished_game, look, set_table, shared_table, sign_up
from tulip_table.games.record import load_record


def download(client):
    return answered(client.get("/api/account/download"))


def test_a_download_holds_the_account_its_settings_imports_and_games_but_no_secret(client):
    table = finished_game(client, "李")
    code = sign_up(client, "<b>Zoë</b>")["recovery_code"]
    client.patch("/api/settings", json={"theme": "dark"})
    record = answered(client.get(f"/api/tables/{table['id']}/record"))
    answered(client.post("/api/replays", json=record), 201)
    mine = download(client)
    assert (mine["account"]["name"], mine["settings"], mine["imports"]) == (
        "<b>Zoë</b>",
        {"theme": "dark"},
        [record],
    )
    assert [(game["id"], game["mine"], game["record"]) for game in mine["games"]] == [
        (table["id"], [0], record)
    ]
    assert load_record(mine["games"][0]["record"]).state.over
    assert not [secret for secret in (PASSWORD, code, "argon2", "hash") if secret in str(mine)]


def test_a_download_holds_only_my_view_of_an_unfinished_game(client, new_client):
    friend = new_client()
    table = shared_table(client, friend)
    [game] = download(friend)["games"]
    assert "record" not in game
    assert game["view"] == look(friend, table)["state"]
    assert game["view"]["hands"][0] == ["?"] * 4


def test_a_download_holds_every_game_in_order_however_many(client):
    assert download(client)["games"] == []
    ids = [set_table(client)["id"] for _ in range(41)]
    assert [game["id"] for game in download(client)["games"]] == ids
