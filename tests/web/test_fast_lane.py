"""A move gets the same answer by the short way as by FastAPI's."""

import pytest

from tests.people import set_table

# Only the first of these is plain enough for the lane.
CONTENT_TYPES = ("application/json", "application/json; charset=utf-8")


def answer_to(client, dice, content_type, query, body):
    table = set_table(client)
    dice.script.clear()
    dice.next("dice 4 5")
    answer = client.post(
        f"/api/tables/{table['id']}/moves{query}", content=body, headers={"Content-Type": content_type}
    )
    told = {field: value for field, value in answer.json().items() if field not in ("id", "moved_at")}
    return answer.status_code, told, set(answer.headers)


@pytest.mark.parametrize(
    ("query", "body", "status"),
    [
        ("", '{"move": "throw 2", "version": 1}', 200),
        ("?since=0", '{"move": "throw 2", "version": 1, "then": null, "more": 1}', 200),
        ("?since=1", '{"move": "throw 2", "version": 1}', 200),
        ("?since=-1", '{"move": "throw 2", "version": 1}', 422),
        ("", '{"move": "throw 2", "version": 0}', 409),
        ("", '{"move": "throw 1", "version": 1}', 422),
        ("", '{"move": "throw 2", "version": "1"}', 422),
        ("", '{"move": "throw 2", "version": 1.0}', 422),
        ("", '{"move": "throw 2"', 422),
        ("", "", 422),
    ],
)
def test_both_ways_answer_alike(client, dice, query, body, status):
    short, usual = (answer_to(client, dice, kind, query, body) for kind in CONTENT_TYPES)
    assert short == usual
    assert short[0] == status
