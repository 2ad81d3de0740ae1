import pytest
from starlette.websockets import WebSocketDisconnect

from tests.people import refusal, set_table
from tulip_table.web.config import Config

PAGE = {"accept": "text/html,*/*;q=0.8"}
PUBLIC = Config(public_url="https://games.example/tulip")
NETWORK = Config(host="0.0.0.0")


def answers_to(client, *hosts):
    return [host for host in hosts if client.get("/healthz", headers={"host": host}).status_code == 200]


def accepts(client, host, *origins):
    def accepted(origin):
        answer = client.patch("/api/settings", json={}, headers={"host": host, "origin": origin})
        return answer.status_code == 200

    return list(filter(accepted, origins))


def test_a_server_bound_to_localhost_refuses_other_host_names(client):
    own = ["localhost", "LOCALHOST:9000", "127.0.0.1:8637", "[::1]:8637"]
    assert (
        answers_to(
            client, *own, "other.example", "localhost.other.example", "127.0.0.1.other.example", "[", ""
        )
        == own
    )
    assert "--public-url" in refusal(client.get("/", headers=PAGE | {"host": "other.example"}), 400)


@pytest.mark.parametrize("config", [PUBLIC])
def test_the_public_address_is_let_in_as_well(client):
    assert answers_to(client, "games.example", "127.0.0.1", "other.example") == ["games.example", "127.0.0.1"]


@pytest.mark.parametrize("config", [NETWORK])
def test_a_server_on_the_network_answers_to_any_name_but_acts_only_for_its_own_pages(client):
    own = "http://kitchen.local:8637"
    assert accepts(client, "kitchen.local:8637", own, "http://other.example") == [own]


def test_a_write_is_taken_only_from_the_apps_own_origin(client):
    own = "http://127.0.0.1:8637"
    others = (
        "http://127.0.0.1:9000",
        "http://127.0.0.1",
        "https://other.example",
        "null",
        "http://[",
        "http://x:y",
    )
    assert accepts(client, "127.0.0.1:8637", own, *others) == [own]


@pytest.mark.parametrize("config", [PUBLIC])
def test_the_origin_check_follows_the_public_address_whichever_host_the_proxy_sends(client):
    origins = "https://games.example", "http://games.example", "https://games.example:8443"
    for host in ("games.example", "127.0.0.1:8637"):
        assert accepts(client, host, *origins) == ["https://games.example"]


def test_another_sites_page_cannot_open_a_socket(client):
    address = f"/api/tables/{set_table(client)['id']}/live"
    with client.websocket_connect(address, headers={"origin": "http://127.0.0.1"}) as socket:
        assert socket.receive_json()["table"]["mine"] == [0]
    foreign = client.websocket_connect(address, headers={"origin": "https://other.example"})
    with pytest.raises(WebSocketDisconnect) as closed, foreign:
        pass
    assert closed.value.code == 1008


def test_a_page_visit_to_localhost_is_sent_to_the_name_that_has_the_cookie(client):
    answer = client.get("http://localhost:9000/tables/a%20b?x=%26", headers=PAGE, follow_redirects=False)
    assert (answer.status_code, answer.headers["location"]) == (
        307,
        "http://127.0.0.1:9000/tables/a%20b?x=%26",
    )
    assert "set-cookie" not in answer.headers


def test_a_script_works_on_localhost_with_no_redirect(new_client):
    script = new_client(base_url="http://localhost:9000", follow_redirects=False)
    assert script.get("/").status_code == 200
    table = set_table(script)
    assert script.get(f"/api/tables/{table['id']}", headers=PAGE).json()["mine"] == [0]


@pytest.mark.parametrize("config", [Config(host="::1"), Config(public_url="http://localhost:9000")])
def test_nobody_is_sent_to_an_address_that_the_host_did_not_choose(client):
    assert client.get("http://localhost:9000/", headers=PAGE, follow_redirects=False).status_code == 200
