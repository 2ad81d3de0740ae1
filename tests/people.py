"""What visitors do through the API, for the tests of accounts and guards."""

from sqlalchemy import select

from tulip_table.store.schema import metadata

PASSWORD = "windmill herring clog"
NEW_PASSWORD = "canal bicycle cheese"


def answered(response, status=200):
    assert response.status_code == status, response.text
    return response.json() if response.content else None


def refusal(response, status):
    """The sentence with which a request was refused."""
    detail = answered(response, status)["detail"]
    assert detail[0].isupper(), detail
    assert detail.endswith("."), detail
    return detail


def try_sign_up(client, name="Ada", password=PASSWORD):
    return client.post("/api/account/sign-up", json={"name": name, "password": password})


def try_sign_in(client, name="Ada", password=PASSWORD):
    return client.post("/api/account/sign-in", json={"name": name, "password": password})


def sign_up(client, name="Ada", password=PASSWORD):
    return answered(try_sign_up(client, name, password), 201)


def sign_in(client, name="Ada", password=PASSWORD):
    return answered(try_sign_in(client, name, password))


def name_of(client):
    return answered(client.get("/api/account"))["name"]


def set_table(client, *seats, game="tuck", **more):
    body = {"game": game, "seats": seats or [{"name": "Ada"}], **more}
    return answered(client.post("/api/tables", json=body), 201)


def look(client, table):
    return answered(client.get(f"/api/tables/{table['id']}"))


def shared_table(host, friend, game="market", names=("Ada", "Bo"), **more):
    table = set_table(host, {"name": names[0]}, {"open": True}, game=game, **more)
    answered(friend.post(f"/api/tables/{table['id']}/join", json={"name": names[1]}))
    return look(host, table)


def move(client, table):
    """Make the first legal move."""
    table = look(client, table)
    body = {"move": table["state"]["legal"][0], "version": table["version"]}
    return answered(client.post(f"/api/tables/{table['id']}/moves", json=body))


def play_out(table, *clients):
    """Play to the end, with a client for each seat."""
    while not table["state"]["over"]:
        table = move(clients[table["state"]["turn"]], table)
    return table


def finished_game(client, name="Ada"):
    return play_out(set_table(client, {"name": name}), client)


def unfinished_ids(client):
    return {table["id"] for table in answered(client.get("/api/tables"))["tables"]}


def history_ids(client):
    return [game["id"] for game in answered(client.get("/api/history"))["games"]]


def cookie(client, kind):
    """The client's "guest" or "session" cookie."""
    return next((each for each in client.cookies.jar if each.name.startswith(f"tulip_{kind}_")), None)


def everything_stored(database):
    """Every row, by the name of its table."""

    def dump(connection):
        rows = {name: connection.execute(select(table)).all() for name, table in metadata.tables.items()}
        return {
            name: sorted(map(repr, found)) for name, found in rows.items() if found and name != "instance"
        }

    return database.read_now(dump)


def close_code(socket):
    """Skip what a socket says until it closes."""
    while (message := socket.receive())["type"] != "websocket.close":
        pass
    return message["code"]
