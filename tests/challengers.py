"""What visitors do with challenges through the API."""

from tests.people import answered, play_out


def set_challenge(client, boxes=2, title="Friday maths", **options):
    body = {"title": title, "boxes": boxes} | ({"options": options} if options else {})
    return answered(client.post("/api/challenges", json=body), 201)


def ask_for_box(client, challenge, name="Ada", **more):
    body = {"game": "tuck", "seats": [{"name": name}], "challenge": challenge["id"]}
    return client.post("/api/tables", json=body | more)


def begin_box(client, challenge, name="Ada"):
    return answered(ask_for_box(client, challenge, name), 201)


def play_box(client, challenge, name="Ada"):
    return play_out(begin_box(client, challenge, name), client)


def give_up_box(client, challenge, name="Ada"):
    return answered(client.post(f"/api/tables/{begin_box(client, challenge, name)['id']}/give-up"))


def read(client, challenge):
    return answered(client.get(f"/api/challenges/{challenge['id']}"))


def lines(client, challenge):
    return [(line["name"], line["scores"]) for line in read(client, challenge)["standings"]]


def act(client, challenge, action, **body):
    return client.post(f"/api/challenges/{challenge['id']}/{action}", json=body)
