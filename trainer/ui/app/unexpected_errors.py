"""An error that nobody foresaw is logged and shown, and the app goes on."""

import contextlib
import logging
import sys
import threading
import traceback
from logging.handlers import RotatingFileHandler
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QMessageBox, QWidget

from trainer.paths import data_home
from trainer.poker.errors import InputError
from trainer.ui.notices import error_text

_LOG_BYTES = 500_000
_log = logging.getLogger("trainer")


def log_path() -> Path:
    return data_home() / "bluffcatcher.log"


class ErrorReporter(QObject):
    """Catches errors from every thread while its `with` block runs."""

    _caught = Signal(str, str)

    def __init__(self) -> None:
        super().__init__()
        self.window: QWidget | None = None
        self.box: QMessageBox | None = None
        self._seen: set[str] = set()
        self._undo = contextlib.ExitStack()
        self._caught.connect(self._show, Qt.ConnectionType.QueuedConnection)

    def __enter__(self) -> "ErrorReporter":
        handlers: list[logging.Handler] = [logging.StreamHandler()] if sys.stderr else []
        with contextlib.suppress(OSError):  # a folder that cannot be written must not stop the app
            log_path().parent.mkdir(parents=True, exist_ok=True)
            handlers.append(RotatingFileHandler(log_path(), "a", _LOG_BYTES, 1, "utf-8", errors="replace"))
        for handler in handlers:
            handler.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(message)s"))
            _log.addHandler(handler)
            self._undo.callback(handler.close)
            self._undo.callback(_log.removeHandler, handler)
        self._undo.callback(setattr, sys, "excepthook", sys.excepthook)
        self._undo.callback(setattr, threading, "excepthook", threading.excepthook)
        sys.excepthook = self._report
        threading.excepthook = lambda got: self._report(got.exc_type, got.exc_value, got.exc_traceback)
        return self

    def __exit__(self, *_: object) -> None:
        self._undo.close()

    def _report(
        self, kind: type[BaseException], error: BaseException | None, trace: TracebackType | None
    ) -> None:
        details = "".join(traceback.format_exception(kind, error, trace))
        _log.error("Unexpected error\n%s", details)
        plain = isinstance(error, InputError | OSError)
        self._caught.emit(error_text(error) if plain and isinstance(error, Exception) else "", details)

    def _show(self, message: str, details: str) -> None:
        # A fault in painting or in a timer comes again and again, and must not bury the window in boxes.
        if (details in self._seen and not message) or (self.box and self.box.isVisible()):
            return
        self._seen.add(details)
        if self.box is None:
            self.box = QMessageBox(QMessageBox.Icon.Warning, "Bluffcatcher", "", parent=self.window)
            self.box.setStandardButtons(QMessageBox.StandardButton.Ok)
            self.box.setTextFormat(Qt.TextFormat.PlainText)
            self.box.setWindowModality(Qt.WindowModality.NonModal)
        summary = message or f"Something went wrong: {details.strip().splitlines()[-1]}"
        self.box.setText(f"{summary[:400]}\n\nYou can carry on. The details are in {log_path()}")
        self.box.setDetailedText(details)
        self.box.show()
