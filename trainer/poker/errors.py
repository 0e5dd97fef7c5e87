"""The one error that users are meant to read, and the one that says that a solve is needed."""


class InputError(ValueError):
    """Something the user can put right. The message names the cause and is shown as it is.

    `field` is the spot-file key at fault ("board", "flop.raise"), so that a form can mark it.
    """

    def __init__(self, message: str, field: str | None = None) -> None:
        super().__init__(message)
        self.field = field


class NotSolved(Exception):
    """Work that may only read stored solutions has asked for a decision that is not among them."""
