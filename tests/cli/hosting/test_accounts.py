import json

import httpx
import pytest

from tests.people import answered, name_of, refusal, set_table, sign_in, sign_up, try_sign_in, unfinished_ids
from tulip_table.accounts.throttle import FREE_TRIES
from tulip_table.cli import main


@pytest.fixture
def tulip(database_url, database, capsys):
    def run(*arguments, status=0):
        assert main([*arguments, "--database", database_url]) == status
        printed = capsys.readouterr()
        return printed.err if status else printed.out

    return run


def follow(client, link):
    return client.post("/api/account/link", json={"token": link.partition("#")[2]})


def test_the_host_resets_a_password_which_also_lifts_the_wait_and_replaces_the_code(
    client, new_client, tulip
):
    old_code, browser = sign_up(client, "Zoë")["recovery_code"], new_client()
    for _ in range(FREE_TRIES):
        try_sign_in(browser, "Zoë", "a guess")
    new = json.loads(tulip("reset-password", " ZOË", "--json"))
    refusal(try_sign_in(browser, "Zoë"), 403)
    assert sign_in(browser, "Zoë", new["password"])["name"] == "Zoë"
    assert name_of(client) is None
    recovery = {"name": "Zoë", "new_password": new["password"]}
    refusal(client.post("/api/account/recover", json=recovery | {"code": old_code}), 403)
    answered(client.post("/api/account/recover", json=recovery | {"code": new["recovery_code"]}))


def test_an_unknown_name_is_one_sentence(tulip):
    assert tulip("reset-password", "Bo\udcff", status=2) == 'There is no account named "Bo?".\n'
    assert tulip("guest-link", "Bo", status=2).startswith('No guest has the name or id "Bo"')


def test_players_lists_accounts_and_guests_with_their_names_as_typed(client, new_client, tulip):
    sign_up(client, "[b]Zoë[/b]")
    set_table(client, {"name": "Member"})
    set_table(new_client(), {"name": "李"}, {"name": "=1+1"}, {"bot": "easy"})
    listed = tulip("players")
    assert "[b]Zoë[/b]" in listed
    assert "=1+1, 李" in listed
    assert "Member" not in listed
    assert [guest["games"] for guest in json.loads(tulip("players", "--json"))["guests"]] == [1]


def test_guests_who_share_a_name_are_told_apart_by_id(new_client, tulip):
    set_table(new_client())
    latest, browser = set_table(new_client()), new_client()
    assert tulip("guest-link", "ada", status=2).startswith("2 guests have played as")
    short_id = next(word for word in tulip("players").split() if word.startswith("g-"))
    link = tulip("guest-link", short_id, "--public-url", "https://games.example/tulip/").splitlines()[0]
    assert link.startswith("https://games.example/tulip/account/welcome-back#")
    answered(follow(browser, link))
    assert unfinished_ids(browser) == {latest["id"]}


def test_a_link_points_at_the_running_server_which_takes_it_at_once(serve, capsys):
    server = serve()
    with httpx.Client(base_url=server.url, timeout=60) as browser:
        table = set_table(browser)
        browser.cookies.clear()
        assert main(["guest-link", "Ada", "--data", str(server.folder), "--json"]) == 0
        link = json.loads(capsys.readouterr().out)["link"]
        assert link.startswith(server.url)
        assert browser.get(link).status_code == 200
        answered(follow(browser, link))
        assert unfinished_ids(browser) == {table["id"]}
