"""The ways in which a request about an account is refused."""


class AccountError(Exception):
    """The message is one sentence for the person. `field` names the input at fault, if one is."""

    def __init__(self, sentence: str, field: str | None = None) -> None:
        super().__init__(sentence)
        self.field = field


class Unacceptable(AccountError):
    """A name, password or set of settings that cannot be used."""


class NameTaken(AccountError):
    pass


class WrongSecret(AccountError):
    """A password or recovery code that does not match."""


class NotSignedIn(AccountError):
    def __init__(self) -> None:
        super().__init__("You are not signed in.")


class Unknown(AccountError):
    """An account, guest or link that does not exist."""


class TooManyAttempts(AccountError):
    def __init__(self, sentence: str, seconds: int) -> None:
        super().__init__(sentence)
        self.seconds = seconds
