"""Why a challenge says no."""

from tulip_table.tables.refusals import NoSuchTable, NotNow
from tulip_table.words import Message


class NoSuchChallenge(NoSuchTable):
    def __init__(self) -> None:
        super().__init__(Message("There is no such challenge; check that the link is whole."))


class DayNotBegun(NotNow):
    def __init__(self) -> None:
        super().__init__(Message("That day has not begun anywhere yet. Check this device’s date."))


class Closed(NotNow):
    def __init__(self, daily: bool) -> None:
        super().__init__(
            Message("That day is over, so its boxes are closed.")
            if daily
            else Message("This challenge is closed, so no more boxes can be begun.")
        )


class AllPlayed(NotNow):
    def __init__(self) -> None:
        super().__init__(Message("You have played all these boxes, and each has only one try."))
