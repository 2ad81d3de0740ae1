import pytest

from tests.web.seated import ADA, OPEN, Seated
from tulip_table.web.config import Config
from tulip_table.web.links import mended

ID = "0123456789abcdef01234567"
IMPORT = "import.Ab-_56789012345678901_"


@pytest.mark.parametrize(
    "stuck_on",
    [
        ".",
        ",",
        "!",
        ")",
        ").",
        ">",
        '"',
        "'",
        "…",
        "。",
        "/",
        "/.",
        " ",
        "\u200b",
        "*",
        "_",
        ".See you",
        "&x=1",
    ],
)
def test_whatever_is_stuck_on_a_link_comes_off(stuck_on):
    for whole in (f"/tables/{ID}", f"/tables/{ID}/review", f"/tables/{IMPORT}/review"):
        assert (mended(whole), mended(whole + stuck_on)) == (None, whole)


@pytest.mark.parametrize(
    "path",
    [
        f"/TABLES/{ID.upper()}",
        f"//tables//{ID}",
        f"/tables/{ID[:9]}\r\n {ID[9:]}",
        f"/tables/{ID[:9]}\xad{ID[9:]}",
    ],
)
def test_a_link_that_was_retyped_or_wrapped_leads_to_its_table(path):
    assert mended(path) == f"/tables/{ID}"


def test_a_seat_link_whose_hash_sign_was_escaped_keeps_its_token():
    assert mended(f"/tables/{ID}#seat=abc123.") == f"/tables/{ID}#seat=abc123"


@pytest.mark.parametrize("path", [f"/tables/{ID[:-1]}.", f"/tables/{ID}8", f"/api/tables/{ID}/moves"])
def test_no_id_is_guessed_at(path):
    assert mended(path) is None


@pytest.mark.parametrize("config", [Config(), Config(public_url="http://127.0.0.1/tulip")])
def test_an_invitation_with_its_full_stop_opens_the_table(client, config):
    table = client.post(f"{config.base_path}/api/tables", json={"game": "tuck", "seats": [ADA, OPEN]}).json()
    page = client.get(f"{config.base_path}/tables/{table['id']}.")
    assert (page.status_code, page.url.path) == (200, f"{config.base_path}/tables/{table['id']}")


def test_a_seat_link_with_its_full_stop_moves_the_seat(client, new_client):
    ada = Seated.at_new(client, "tuck", ADA, OPEN)
    token = ada.post("seat-link").json()["url"].partition("#seat=")[2]
    assert Seated(new_client(), ada.id).post("seat-link/follow", token=f"{token}.Thanks").json()["mine"] == [
        0
    ]
