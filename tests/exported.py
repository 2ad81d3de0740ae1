"""The games in a real device's export, of format 1. Like every fixture, the file is never made again."""

import json
from pathlib import Path

from tests.people import answered

EXPORT = Path(__file__).parent / "fixtures" / "device-format-1" / "export.json"
GAMES = json.loads(EXPORT.read_bytes())["games"]
SOLO, HINTED, MATCH, PASSED, UNSCORED, CARDS, CARDS_PASSED, PRACTICE, GIVEN_UP = GAMES
LISTED = [game for game in GAMES if game is not UNSCORED]
"""A solo game that was given up with no score is kept, but counts nowhere."""


def ids(*games):
    return [game["id"] for game in games]


def copies(game, count):
    return [game | {"id": f"device-{number:024x}"} for number in range(count)]


def with_record(game, /, **changes):
    return game | {"record": game["record"] | changes}


def upload(client, *games, **more):
    return answered(client.post("/api/device-games", json={"games": games, **more}))
