"""Imports the pages and reads what they show before they are opened, so that opening one need not."""

import importlib
from collections.abc import Callable, Iterator
from functools import partial

from PySide6 import QtCore, QtGui, QtWidgets
from PySide6.QtCore import QObject, QTimer

from trainer.engine.worker import Priority
from trainer.ui.app.side_bar import PAGES
from trainer.ui.context import Context
from trainer.wording.glossary import link_terms

MODULES = (
    "trainer.ui.pages.drill",  # first, since Today's large button leads there
    "trainer.ui.widgets.plot",
    *(f"trainer.ui.pages.{name}" for name in PAGES),
    "trainer.ui.pages.learn.labs.registry",
)
PAUSE_MS = 20


class Warmer(QObject):
    """Takes one small step at a time, so that whatever the user asks for can go first."""

    def __init__(self, context: Context, parent: QObject) -> None:
        super().__init__(parent)
        self._context = context
        self._toolkit = iter((QtCore, QtGui, QtWidgets))
        self._works = _works(context)
        self.done = False

    def start(self, _: object = None) -> None:
        QTimer.singleShot(PAUSE_MS, self, self._step)

    def _step(self) -> None:
        if toolkit := next(self._toolkit, None):
            # PySide makes a class when it is first named. Two threads must not do that at once.
            for name in dir(toolkit):
                getattr(toolkit, name)
            self.start()
        elif work := next(self._works, None):
            self._context.tasks.run(
                lambda _: work(), self.start, owner=self, priority=Priority.BACKGROUND, light=True
            )
        else:
            self.done = True


def _works(context: Context) -> Iterator[Callable[[], object]]:
    first, *others = (partial(importlib.import_module, module) for module in MODULES)
    yield first
    yield lambda: [context.library.flops(scenario.id) for scenario in context.library.scenarios]
    yield partial(link_terms, "")
    yield from others
