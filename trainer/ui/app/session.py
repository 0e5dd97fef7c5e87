"""One run of the window, from its first page to a clean exit."""

import os
import signal
import sys
from contextlib import suppress

from PySide6.QtCore import QEvent, QTimer
from PySide6.QtWidgets import QApplication

from trainer.solver.watch import Watch
from trainer.ui.app.preloading import Warmer
from trainer.ui.app.unexpected_errors import ErrorReporter
from trainer.ui.app.window import MainWindow
from trainer.ui.context import Context

WARMING_DELAY_MS, BACKGROUND_DELAY_MS = 600, 1500  # the first page draws before other work competes with it
SWITCH_SECONDS = 0.0002
SOLVER_NICENESS = 5


def tune(context: Context) -> None:
    """Sets up the interpreter for a window that must not stall.

    One repaint takes the GIL hundreds of times, and each time may wait for a busy worker's turn to end.
    """
    sys.setswitchinterval(SWITCH_SECONDS)
    context.tasks.collector.freezes = True
    context.tasks.worker.submit(_give_way)


def _give_way(_: Watch) -> None:
    """A solve fills every core. On Linux a thread has its own priority, and hands it to those it starts."""
    if sys.platform == "linux":
        with suppress(OSError):
            os.nice(SOLVER_NICENESS)


def run_session(application: QApplication) -> int:
    with ErrorReporter() as reporter:
        window = MainWindow(Context())
        reporter.window = window
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: QTimer.singleShot(0, application.closeAllWindows))
        window.show()
        QTimer.singleShot(0, window, window.show_last_page)
        QTimer.singleShot(BACKGROUND_DELAY_MS, window, window.start_background_work)
        QTimer.singleShot(WARMING_DELAY_MS, window, Warmer(window.context, window).start)
        tune(window.context)
        status = application.exec()
        window.close()
        window.deleteLater()
        application.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    return status
