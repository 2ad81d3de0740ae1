"""Daily boxes played on a device, for the tests of both referees."""

from datetime import UTC, datetime

from tests.device.phone import Phone

DAY = "2026-03-28"


class Clock:
    """Set to a time in UTC. A second passes at each look."""

    def __init__(self, moment=f"{DAY} 12:00"):
        self.set(moment)

    def set(self, moment):
        self.seconds = datetime.fromisoformat(moment).replace(tzinfo=UTC).timestamp()

    def __call__(self):
        self.seconds += 1
        return self.seconds


def asking_for(day=DAY):
    return {"game": "tuck", "seats": [{"name": "Ada"}], "challenge": f"daily-{day}"}


def begin(phone, day=DAY, status=201):
    return phone.post("/api/tables", asking_for(day), status)


def play_day(phone, day=DAY):
    return [phone.finish(begin(phone, day)) for _ in range(3)]


def give_up_day(phone, day=DAY):
    return [phone.post(f"/api/tables/{begin(phone, day)['id']}/give-up") for _ in range(3)]


def exported(phone):
    return phone.get("/api/device-games/export")["games"]


def phone_at(moment=f"{DAY} 12:00", **more):
    return Phone(clock=Clock(moment), **more)
