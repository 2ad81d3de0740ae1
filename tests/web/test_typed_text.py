"""Whatever a person types or pastes into a form, a refusal is a sentence meant for them."""

import json
import re
from itertools import product

import pytest

from tests.people import PASSWORD, set_table, sign_up

SPACES, PAGE = "   ", "x" * 3000
NAMES = ["", SPACES, "\u3000\x85", "A\x1bda", "A\x00da", "Ada\ud83c", "x" * 41, PAGE]
ACCOUNT_FORMS = {
    "sign-up": ("name", "password"),
    "sign-in": ("name", "password"),
    "recover": ("name", "code", "new_password"),
    "password": ("password", "new_password"),
    "recovery-code": ("password",),
    "delete": ("password",),
}


def check_refused_plainly(client, path, body):
    answer = client.post(path, content=json.dumps(body), headers={"content-type": "application/json"})
    assert answer.status_code in (400, 403, 422), answer.text
    assert not re.search("field|JSON|not valid", answer.json()["detail"])


def test_a_name_at_a_table(client, new_client):
    table, friend = set_table(client, {"name": "Ada"}, {"open": True}), new_client()
    for name in NAMES:
        check_refused_plainly(friend, f"/api/tables/{table['id']}/join", {"name": name})
        check_refused_plainly(client, "/api/tables", {"game": "tuck", "seats": [{"name": name}]})


@pytest.mark.parametrize(("form", "fields"), ACCOUNT_FORMS.items(), ids=ACCOUNT_FORMS)
def test_the_account_forms(client, form, fields):
    if "name" not in fields:
        sign_up(client)
    for field, typed in product(fields, [SPACES, PAGE]):
        body = dict.fromkeys(fields, PASSWORD) | {"name": "Bo", field: typed}
        check_refused_plainly(client, f"/api/account/{form}", body)


def test_a_count_in_the_deck(client):
    table = {"game": "market", "seats": [{"name": "Ada"}, {"bot": "easy"}]}
    for count in (0, 9000, 1e30):
        check_refused_plainly(client, "/api/tables", table | {"options": {"deck": {"red": count}}})


def test_a_name_of_spaces_is_called_blank(client):
    answer = client.post("/api/tables", json={"game": "tuck", "seats": [{"name": "  "}]})
    assert (answer.status_code, answer.json()) == (
        422,
        {"detail": "A name cannot be blank.", "field": "name"},
    )
