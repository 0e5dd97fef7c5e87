"""A seeded user who clicks and types at random, in dialogs too."""

import random

from PySide6.QtCore import QObject, QPoint, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QDialog,
    QLineEdit,
    QMenu,
    QPlainTextEdit,
)

from tests.ui.app.manners import controls_in, faults, name_of, scrolls
from trainer.ui.widgets.task_bar import TaskBar

WORDS = ("", "0", "7", "-3", "1e999", "nan", "33%", "3x", "AA", "QQ+,AKs:0.5", "Kd 8s 4h 2c 9d", "<b>é'\";")
KEYS = (Qt.Key.Key_1, Qt.Key.Key_2, Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Down, Qt.Key.Key_Tab)
_OUTSIDE = ("QFileDialog", "QPrintDialog", "QPrintPreviewDialog")  # they reach beyond the test's own folder


class Monkey(QObject):
    """Runs on a timer, so that it goes on inside a dialog's own event loop.

    `log` says what it did, and `faults` what it saw. It keeps coming back to `page`; with None, it roams.
    Now and then it calls `restart`, if given, to start some work, and then cancels or stops that.
    """

    def __init__(self, window, page, seed, steps, restart=None):
        super().__init__()
        self.log, self.faults = [], set()
        self._restart, self._interrupting = restart, False
        self.done = False
        self._window, self._page, self._steps = window, page, steps
        self._dice = random.Random(seed)
        self._depth = 0
        QTimer.singleShot(0, self, self._step)

    def _step(self):
        front = QApplication.activePopupWidget() or QApplication.activeModalWidget() or self._open_dialog()
        finished = len(self.log) >= self._steps
        if finished and not front and not self._depth:
            self.done = True
            return
        QTimer.singleShot(2, self, self._step)
        self._depth += 1
        try:
            if front and (finished or any(map(front.inherits, _OUTSIDE)) or self._dice.random() < 0.12):
                front.close()
            elif self._interrupting:
                self._interrupt()
            elif not finished:
                self._look(front)
                self._act(front)
        finally:
            self._depth -= 1

    def _open_dialog(self):
        return next((each for each in self._window.findChildren(QDialog) if each.isVisible()), None)

    def _look(self, front):
        self.faults.update(faults(front or self._window))
        if scrolls(self._window):
            self.faults.add(f"too large for the window: {self._window.context.navigator.page}")

    def _interrupt(self):
        """Waits for a way to end the work, and takes it. The next steps fall while the worker lets go."""
        bars = [bar for bar in self._window.findChildren(TaskBar) if bar.isVisible()]
        if bars:
            self.log.append("cancel")
            self._dice.choice(controls_in(self._dice.choice(bars))).click()
        self._interrupting = not bars and self._window.context.tasks.busy

    def _act(self, front):
        chance = self._dice.random()
        if isinstance(front, QMenu):
            self.log.append("menu")
            front.setActiveAction(self._dice.choice(front.actions() or [None]))
            QTest.keyClick(front, Qt.Key.Key_Return)
        elif not front and self._restart and (not self.log or self._dice.random() < 0.2):
            self.log.append("restart")
            self._restart()
            self._interrupting = True
        elif not front and self._page and self._window.context.navigator.page != self._page and chance < 0.4:
            self.log.append("back")
            self._window.show_page(self._page)
        elif not front and not self._page and chance < 0.04:
            self._use(self._dice.choice(controls_in(self._window.side_bar)))
        elif not front and chance > 0.985:
            self.log.append("unit")
            self._window.context.display.set_unit(self._dice.choice((True, False)))
        else:
            found = controls_in(front or self._window.current)
            # An address for a cluster would be dialled, so none is ever typed.
            usable = [each for each in found if each.isEnabled() and "cluster" not in name_of(each).lower()]
            self._use(self._dice.choice(usable or [front or self._window.current]))

    def _use(self, control):
        self.log.append(f"{type(control).__name__} {name_of(control)!r}")
        if isinstance(control, QLineEdit | QPlainTextEdit) and not control.isReadOnly():
            control.selectAll()
            QTest.keyClick(control, Qt.Key.Key_Delete)
            (control.insert if isinstance(control, QLineEdit) else control.insertPlainText)(self._word())
        elif isinstance(control, QAbstractButton):
            control.click()
        elif self._dice.random() < 0.2:
            QTest.keyClick(control, self._dice.choice(KEYS))
        else:
            target = control.viewport() if isinstance(control, QAbstractItemView) else control
            point = QPoint(*(self._dice.randint(1, max(1, size)) for size in target.size().toTuple()))
            QTest.mouseClick(target, Qt.MouseButton.LeftButton, pos=point)

    def _word(self):
        word = self._dice.choice(WORDS)
        self.log[-1] += f" {word!r}"
        return word
