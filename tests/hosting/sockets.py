"""A player's live socket to a real server."""

import json
import time

from websockets.sync.client import connect

from tests.servers import PATIENCE_SECONDS


def open_socket(client, table, **options):
    """With the cookies of an httpx client."""
    url = client.base_url.join(f"api/tables/{table['id']}/live")
    cookies = "; ".join(f"{name}={value}" for name, value in client.cookies.items())
    return connect(
        f"ws{str(url).removeprefix('http')}",
        additional_headers={"Cookie": cookies},
        open_timeout=PATIENCE_SECONDS,
        ping_interval=None,
        proxy=None,
        **options,
    )


def hear(socket, kind, wanted=lambda news: True):
    """The first message of this type whose news, the table or the list of who is present, is as wanted."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while True:
        message = json.loads(socket.recv(deadline - time.monotonic()))
        if message["type"] == kind and wanted(news := message.get("table") or message.get("present")):
            return news


def shown(socket, table):
    """The table as the socket shows it, once it has caught up with this one."""
    return hear(socket, "table", lambda news: news["version"] >= table["version"])
