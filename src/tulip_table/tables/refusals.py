"""Why a table says no."""

from tulip_table.words import Message


class Refusal(Exception):
    def __init__(self, message: Message) -> None:
        """The message is a sentence for the player."""
        super().__init__(message)
        self.message = message


class NoSuchTable(Refusal):
    def __init__(self, message: Message | None = None) -> None:
        super().__init__(message or Message("There is no such table; check that the link is whole."))


class NotYours(Refusal):
    """Someone else may do this."""


class NotNow(Refusal):
    """The table is not as the request supposes."""


class Unplayable(Refusal):
    """An illegal move, or a table that cannot be set."""


class TooMany(Refusal):
    """A stated limit is reached."""
