"""A visitor at a table, for tests of the API."""

from tests.servers import wait_until

ADA, BEN, OPEN = {"name": "Ada"}, {"name": "Ben"}, {"open": True}
PLANTS = [f"plant {colour}" for colour in ("red", "orange", "yellow", "pink", "purple", "blue")]


def deals(*hands):
    """The entries that deal these hands, each written as text."""
    return [f"deal {card}" for cards in zip(*map(str.split, hands), strict=True) for card in cards]


class Seated:
    def __init__(self, client, table_id):
        self.client = client
        self.id = table_id
        self.path = f"/api/tables/{table_id}"

    @classmethod
    def at_new(cls, client, game, *seats, **fields):
        answer = client.post("/api/tables", json={"game": game, "seats": seats, **fields})
        assert answer.status_code == 201, answer.text
        return cls(client, answer.json()["id"])

    def joined_by(self, client, name="Ben"):
        friend = Seated(client, self.id)
        assert friend.post("join", name=name).status_code == 200
        return friend

    def get(self, **query):
        return self.client.get(self.path, params=query).json()

    def post(self, action, **body):
        return self.client.post(f"{self.path}/{action}", json=body)

    def move(self, move, **body):
        return self.post("moves", **{"move": move, "version": self.get()["version"]} | body)

    def live(self, query=""):
        return self.client.websocket_connect(f"{self.path}/live{query}")

    def when(self, condition):
        """The table, once it meets the condition."""
        return wait_until(lambda: (table := self.get()) and condition(table) and table)

    def play_out(self):
        while not (table := self.when(lambda t: t["state"]["legal"] or t["state"]["over"]))["state"]["over"]:
            self.post("moves", move=table["state"]["legal"][0], version=table["version"]).raise_for_status()
        return table


def next_of(socket, kind, condition=lambda message: True):
    while (message := socket.receive_json())["type"] != kind or not condition(message):
        pass
    return message
