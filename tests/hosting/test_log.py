"""The host's log: what it tells, and what it never holds."""

import json
import logging
import shutil
from pathlib import Path

import pytest
from websockets.sync.client import connect

from tests.people import answered, set_table, try_sign_in, try_sign_up
from tests.servers import wait_until
from tulip_table.accounts.tokens import new_token
from tulip_table.log import JsonLines, TextLines
from tulip_table.web.refusal_log import LINES

RELEASED = Path(__file__).parents[1] / "fixtures" / "0.1.0" / "tulip.sqlite3"


def test_a_private_server_logs_its_day_as_json_and_no_secret(serve, visit, tmp_path):
    (tmp_path / "games").mkdir()
    shutil.copy(RELEASED, tmp_path / "games")
    settings = {
        "TULIP_PASSPHRASE": "open sesame",
        "TULIP_SIGN_UPS": "closed",
        "TULIP_RATE_LIMITS": "writes=5/999",
    }
    server = serve(
        "--log-format", "json", "--log-level", "debug", "--backups", tmp_path / "kept", env=settings
    )
    ada = visit(server.url)
    assert (ada.head("/healthz").status_code, ada.get("/").status_code) == (200, 401)
    answered(ada.post("/api/passphrase", json={"passphrase": "open barley"}), 403)
    answered(ada.post("/api/passphrase", json={"passphrase": "open sesame"}), 204)
    answered(try_sign_up(ada), 403)
    answered(try_sign_in(ada, "a password by mistake"), 403)
    table = set_table(ada, {"name": "Ada"}, {"open": True})["id"]
    with connect(f"ws{server.url[4:]}/api/tables/{table}/live", proxy=None) as socket:
        socket.recv()
    for _ in range(2 * LINES.requests):
        answered(ada.post(f"/api/tables/{table}/cancel"), 429)
    wait_until(lambda: "Backed up" in server.output, "the daily backup")
    assert server.interrupt() == 0

    lines = [json.loads(line) for line in server.output.splitlines() if line.startswith("{")]
    events = [line.get("event") for line in lines]
    assert {"upgrade", "start", "backup", "stop"} <= set(events)
    assert "with a passphrase, and sign-ups are closed" in lines[events.index("start")]["message"]
    failed = [(line["address"], line["route"]) for line in lines if line.get("event") == "sign_in_failed"]
    assert failed == [("127.0.0.1", "/api/passphrase"), ("127.0.0.1", "/api/account/sign-in")]
    assert LINES.requests <= events.count("limit") < 2 * LINES.requests
    assert lines[events.index("limit")]["rate"] == "writes"
    for secret in (table, "sesame", "barley", "by mistake", *ada.cookies.values()):
        assert secret not in server.output


@pytest.mark.parametrize("lines", [TextLines(), JsonLines()], ids=["text", "json"])
def test_an_error_tells_where_and_what_kind_but_no_hand_or_link(lines, caplog):
    hand, table, token = "red red crash", "0123456789abcdef01234567", new_token()
    try:
        try:
            raise OSError(28, "No space left")
        except OSError as error:
            raise KeyError(hand) from error
    except KeyError:
        logging.getLogger("tulip_table").exception("The review of %s failed for %s.", table, token)
        logging.getLogger("asyncio").exception("Exception in callback deal(%r)", hand)
    told = "".join(map(lines.format, caplog.records))
    assert all(part in told for part in ("KeyError", "No space left", "test_log.py", "callback deal"))
    assert not any(secret in told for secret in (hand, table, token))


def test_what_a_caller_sends_cannot_begin_a_line_or_steer_a_terminal():
    record = logging.makeLogRecord({"msg": "One\ntwo", "levelname": "WARNING", "address": "\x1b[2J"})
    assert TextLines().format(record).endswith(r" WARNING One\ntwo address=\x1b[2J")
