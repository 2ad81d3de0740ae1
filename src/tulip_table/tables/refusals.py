"""Why a table says no. Each message is a sentence for the player."""


class Refusal(Exception):
    pass


class NoSuchTable(Refusal):
    def __init__(self, sentence: str = "There is no such table; check that the link is whole.") -> None:
        super().__init__(sentence)


class NotYours(Refusal):
    """Someone else may do this."""


class NotNow(Refusal):
    """The table is not as the request supposes."""


class Unplayable(Refusal):
    """An illegal move, or a table that cannot be set."""


class TooMany(Refusal):
    """A stated limit is reached."""


class WarmingUp(Refusal):
    """The engine is not ready yet."""
