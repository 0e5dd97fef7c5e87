"""Spreads drawing over several turns of the event loop, so that no one turn is long."""

from collections.abc import Iterator

from PySide6.QtCore import QObject, QTimer

PAUSE_MS = 2  # lets Qt lay out and paint what the last part changed


class Turns(QObject):
    """Runs a generator up to its first `yield` at once, and from each to the next in a later turn."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._parts: Iterator[None] | None = None
        self._timer = QTimer(self, singleShot=True, interval=PAUSE_MS)
        self._timer.timeout.connect(self._take_one)

    @property
    def active(self) -> bool:
        return self._parts is not None

    def run(self, parts: Iterator[None]) -> None:
        """In place of whatever is still running."""
        self._parts = parts
        self._take_one()

    def finish(self) -> None:
        """For input that cannot wait."""
        while self.active:
            self._take_one()

    def drop(self) -> None:
        self._parts = None

    def _take_one(self) -> None:
        parts, self._parts = self._parts, None  # so that a part that raises ends the run
        if parts is not None and next(parts, self) is not self and not self.active:
            self._parts = parts
            self._timer.start()
