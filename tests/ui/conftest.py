import gc
import threading

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication
from shiboken6 import isValid

from trainer.ui.app.window import MainWindow
from trainer.ui.context import Context
from trainer.ui.widgets.turns import Turns

PATIENCE_MS = 300_000  # enough to compile the solver on a busy machine


def _workers():
    return {thread for thread in threading.enumerate() if thread.name in ("solver", "light")}


def drawing():
    """Whether any view is still being drawn, a part at a time."""
    return any(turns.active for each in QApplication.topLevelWidgets() for turns in each.findChildren(Turns))


def _delete_what_is_due():
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    gc.collect(1)


@pytest.fixture
def context(qtbot, home):
    """A real context on the test's own data folder. pytest-qt fails the test on any unexpected error."""
    before = _workers()
    opened = Context()
    yield opened
    opened.close()
    _delete_what_is_due()
    assert _workers() <= before, "a worker thread outlived its context"


@pytest.fixture
def open_window(qtbot, home):
    """Opens windows as a launch does, and at the end checks that they leave nothing behind."""
    workers, visible = _workers(), {each for each in QApplication.topLevelWidgets() if each.isVisible()}
    windows = []

    def open_one(context=None, size=(1280, 720)):
        windows.append(MainWindow(context or Context()))
        if size:
            windows[-1].resize(*size)
        windows[-1].show()
        windows[-1].activateWindow()
        QApplication.processEvents()
        return windows[-1]

    yield open_one
    for each in filter(isValid, windows):
        each.close()
        each.deleteLater()
    _delete_what_is_due()
    assert _workers() <= workers, "a worker thread outlived the window"
    strays = [each for each in QApplication.topLevelWidgets() if each.isVisible() and each not in visible]
    assert not [each for each in strays if not each.inherits("QTipLabel")], "a widget outlived the window"


@pytest.fixture
def window(context, open_window):
    return open_window(context)


@pytest.fixture
def settle(qtbot):
    """Waits until the context has no task left, every callback has run, and all is drawn."""
    return lambda context: qtbot.waitUntil(lambda: not (context.tasks.busy or drawing()), timeout=PATIENCE_MS)
