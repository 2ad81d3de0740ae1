"""The ways in which a request about an account is refused."""

from tulip_table.words import Message


class AccountError(Exception):
    """The message is one sentence for the person. `field` names the input at fault, if one is."""

    def __init__(self, message: Message, field: str | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.field = field


class Unacceptable(AccountError):
    """A name, password or set of settings that cannot be used."""


class NameTaken(AccountError):
    pass


class WrongSecret(AccountError):
    """A password or recovery code that does not match."""


class NotSignedIn(AccountError):
    def __init__(self) -> None:
        super().__init__(Message("You are not signed in."))


class SignUpsClosed(AccountError):
    def __init__(self) -> None:
        super().__init__(
            Message(
                "This site takes no new sign-ups. Ask whoever runs it for an account, or play on as a guest."
            )
        )


class Unknown(AccountError):
    """An account, guest or link that does not exist."""


class TooManyAttempts(AccountError):
    def __init__(self, message: Message, seconds: int) -> None:
        super().__init__(message)
        self.seconds = seconds
