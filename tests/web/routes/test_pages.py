import re
from urllib.parse import unquote

import pytest

from tulip_table.games import GAMES
from tulip_table.store.errors import StoreUnavailable
from tulip_table.web.config import Config

AS_A_PAGE = {"Accept": "text/html"}
PAGES = ["/", "/settings", "/help", *(f"/{kind}/{game}" for kind in ("new", "help") for game in GAMES)]


def set_table(client, game="tuck", seats=({"name": "Ada"},)):
    return client.post("/api/tables", json={"game": game, "seats": list(seats)}).json()


def test_every_link_and_file_on_every_page_leads_somewhere(client):
    table = set_table(client)
    addresses = set()
    for path in [*PAGES, f"/tables/{table['id']}", "/learn/market"]:
        addresses.update(re.findall(r'(?:href|src)="([^"#]+)', client.get(path).text))
    assert {"history", "statistics", "account", "new/tuck", "learn/market"} <= addresses
    addresses.remove("api/device-games/export")  # The service worker answers it.
    assert [
        address for address in addresses if client.get(f"/{address.lstrip('./')}").status_code != 200
    ] == []


@pytest.mark.parametrize("config", [Config(public_url="http://127.0.0.1/tulip")])
def test_under_a_sub_path_only_the_base_is_absolute(client):
    for path in PAGES:
        assert re.findall(r'(?:href|src)="(/[^"]*)', client.get(path).text) == ["/tulip/"]


def test_what_does_not_exist_gets_a_page_that_says_so_and_leads_home(client):
    for path, sentence in {
        "/new/chess": "There is no such game here.",
        "/help/chess": "There is no such game here.",
        "/learn/tuck": "has no guided game",
        "/tables/nothing": "There is no such table",
    }.items():
        answer = client.get(path, headers=AS_A_PAGE)
        assert answer.status_code == 404
        assert sentence in answer.text
        assert "Go to the games" in answer.text


def test_the_error_page_appears_when_the_database_is_lost(client, database, monkeypatch):
    async def lost(*_):
        raise StoreUnavailable("The database cannot be reached.")

    monkeypatch.setattr(database, "read", lost)
    answer = client.get("/settings", headers=AS_A_PAGE)
    assert answer.status_code == 503
    assert "The database cannot be reached." in answer.text


def test_the_home_page_lists_only_the_visitors_own_games(client, new_client):
    table = set_table(client)
    assert table["id"] in client.get("/").text
    assert table["id"] not in new_client().get("/").text


def test_a_table_is_waiting_only_for_the_friend_whose_turn_it_is(client, new_client):
    table = set_table(client, seats=[{"name": "Ada"}, {"open": True}])
    assert "1 still to join" in client.get("/").text
    friend = new_client()
    friend.post(f"/api/tables/{table['id']}/join", json={"name": "Bo"})
    assert "Waiting for you" in client.get("/").text
    assert "Waiting for you" not in friend.get("/").text
    assert table["id"] in friend.get("/").text


def test_names_and_settings_never_become_markup(client):
    name = "</script><b>Zoë</b>"
    client.patch("/api/settings", json={"name": name, "theme": '"><b>'})
    set_table(client, seats=[{"name": name}, {"bot": "easy"}])
    page = client.get("/").text
    assert "&lt;b&gt;Zoë&lt;/b&gt;" in page
    assert "<b>" not in page


def test_the_table_page_is_the_same_whatever_is_in_the_hand(client):
    first, second = (set_table(client, "market", [{"name": "Ada"}, {"name": "Bo"}]) for _ in range(2))
    assert first["state"]["hands"] != second["state"]["hands"]
    pages = [client.get(f"/tables/{table['id']}").text.replace(table["id"], "") for table in (first, second)]
    assert pages[0] == pages[1]


@pytest.mark.parametrize("path", ["/https://example.com", "/javascript:alert(1)", "/history?game=tuck"])
def test_a_pages_link_to_itself_stays_on_the_page(client, path):
    [link] = re.findall(r'href="([^"]*)#main"', client.get(path, headers=AS_A_PAGE).text)
    assert unquote(link) == f".{path}"
