"""Starts the window. Qt is imported late, so that a system that cannot load it gets advice."""

import os
import sys
from typing import TYPE_CHECKING

from trainer.ui.app.system_packages import advice

if TYPE_CHECKING:
    from PySide6.QtWidgets import QApplication

NO_WINDOW = 1


def launch() -> int:
    try:
        application = make_application()
    except ImportError as error:
        print(advice(str(error)), file=sys.stderr)
        return NO_WINDOW
    from trainer.ui.app.session import run_session

    return run_session(application)


def make_application() -> "QApplication":
    from PySide6.QtCore import QtMsgType, qInstallMessageHandler
    from PySide6.QtWidgets import QApplication

    said: list[str] = []

    def listen(kind: QtMsgType, _: object, message: str) -> None:
        said.append(message)
        if kind == QtMsgType.QtFatalMsg:  # Qt would abort on return
            print(advice("\n".join(said)), file=sys.stderr, flush=True)
            os._exit(NO_WINDOW)

    earlier = qInstallMessageHandler(listen)
    application = QApplication.instance() or QApplication(["bluffcatcher"])
    qInstallMessageHandler(earlier)
    assert isinstance(application, QApplication)
    application.setApplicationName("Bluffcatcher")
    application.setDesktopFileName("bluffcatcher")
    return application
