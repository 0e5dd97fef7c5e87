"""What the user is told at the foot of the window, and how an error is worded."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

from PySide6.QtCore import QObject, Signal

from trainer.poker.errors import InputError


class Notices(QObject):
    notified = Signal(str, str)  # the text, and its kind

    def notify(self, text: str, kind: Literal["info", "good", "bad"] = "info") -> None:
        self.notified.emit(text, kind)

    def show_error(self, error: Exception) -> None:
        self.notify(error_text(error), "bad")

    @contextmanager
    def reporting(self) -> Iterator[None]:
        """An InputError ends the block, and is shown."""
        try:
            yield
        except InputError as error:
            self.show_error(error)


def error_text(error: Exception) -> str:
    """The message as a sentence starts, without an OSError's number."""
    text = str(error)
    if isinstance(error, OSError) and error.strerror:
        text = f"{error.strerror}: {error.filename}" if error.filename else error.strerror
    first = text.partition(" ")[0]
    return text[:1].upper() + text[1:] if first.isalpha() else text
