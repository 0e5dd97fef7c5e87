"""A small box for work that the user waits for: its progress, Cancel, and why it failed."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtWidgets import QWidget

from trainer.solver.watch import Watch
from trainer.ui.notices import error_text
from trainer.ui.tasks import Tasks
from trainer.ui.widgets.basics import button, column, label, row
from trainer.ui.widgets.dialogs import Dialog
from trainer.ui.widgets.task_bar import TaskBar

T = TypeVar("T")


class WorkDialog(Dialog):
    """It closes when the work is done or cancelled. Closing it cancels the work."""

    def __init__(self, title: str, tasks: Tasks, parent: QWidget | None, *, stoppable: bool = False) -> None:
        super().__init__(title, parent)
        self.task_bar = TaskBar(tasks, stoppable=stoppable, stacked=True)
        self._close = button("Close", self.reject)
        self.setLayout(
            column(label(title, "strong"), self.task_bar, self.message, row(None, self._close), margin=18)
        )
        self._close.hide()
        self.setMinimumWidth(460)
        self.rejected.connect(self.task_bar.cancel)

    def run(self, work: Callable[[Watch], T], on_done: Callable[[T], object]) -> None:
        def finish(result: T) -> None:
            self.accept()
            on_done(result)

        self.task_bar.run(work, finish, on_error=self._fail, on_cancel=self.close)
        self.open()

    def _fail(self, error: Exception) -> None:
        self.message.tell(error_text(error))
        self._close.show()
