"""Shows how far a task has come, with a way to end it; or else why it failed."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QProgressBar, QSizePolicy, QWidget

from trainer.solver.watch import Progress, Watch
from trainer.ui.notices import error_text
from trainer.ui.tasks import Task, Tasks
from trainer.ui.widgets.basics import ElidedLabel, button, column, describe, holding, label, row
from trainer.ui.widgets.message import Message

T = TypeVar("T")
PATIENCE_MS = 400
_STEPS = 1000


class TaskBar(QWidget):
    """Follows one task at a time, and is hidden while it has nothing to say. With `tasks`, it can `run` one.

    `stacked` puts the buttons under the bar, for a narrow place. `unasked` is for work that the user did
    not start: the bar shows only if that takes a while, and offers to try again if it ends early.
    """

    changed = Signal()  # a task has started or ended

    def __init__(
        self,
        tasks: Tasks | None = None,
        *,
        stoppable: bool = False,
        stacked: bool = False,
        unasked: bool = False,
    ) -> None:
        super().__init__()
        self._tasks, self._unasked = tasks, unasked
        self._task: Task | None = None
        self._again: Callable[[], object] = self.hide
        self.text = label(role="muted", wrap=True) if stacked else ElidedLabel(role="muted")
        self.text.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.bar = describe(QProgressBar(textVisible=False), "Progress")
        self.stop_button = button(
            "Stop early", self._stop, tip="Keep the best solution so far, marked with its true accuracy"
        )
        self.cancel_button = button("Cancel", self.cancel, tip="End this work, and keep nothing of it")
        self.message, self.retry = Message(), button("Try again", lambda: self._again())
        progress, buttons = column(self.text, self.bar, spacing=4), row(self.stop_button, self.cancel_button)
        self._running = holding(column(progress, buttons) if stacked else row((progress, 1), buttons))
        self.setLayout(column(self._running, row((self.message, 1), self.retry), spacing=2))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self.stop_button.setVisible(stoppable)
        self._patience = QTimer(self, singleShot=True, interval=PATIENCE_MS)
        self._patience.timeout.connect(self._fit)
        self._fit()

    @property
    def active(self) -> bool:
        return self._task is not None and self._task.active

    def run(self, work: Callable[[Watch], T], on_done: Callable[[T], object], **options: Any) -> Task:
        """Cancels the task before. Takes the options of `Tasks.run`; without `on_error`, errors show here."""
        assert self._tasks
        self.cancel()
        self._again = partial(self.run, work, on_done, **options)
        options.setdefault("on_error", lambda error: self.tell(error_text(error)))
        if self._unasked:
            options.setdefault(
                "on_cancel", partial(self.tell, "Stopped before the figures were ready.", "muted")
            )
        self.follow(task := self._tasks.run(work, on_done, owner=self, **options))
        return task

    def follow(self, task: Task) -> None:
        self._let_go()
        if task.active:
            self._task = task
            task.progressed.connect(self._show)
            task.ended.connect(self._let_go)
            self.stop_button.setEnabled(True)
            self._show(task.progress)
            if self._unasked:
                self._patience.start()
            self.tell("")
            self.changed.emit()

    def cancel(self) -> None:
        if self._task:
            self._task.cancel()

    def tell(self, text: str, role: str = "bad") -> None:
        self.message.tell(text, role)
        self._fit()

    def _let_go(self) -> None:
        task, self._task = self._task, None
        if task:
            task.progressed.disconnect(self._show)
            task.ended.disconnect(self._let_go)
            self._patience.stop()
            self._fit()
            self.changed.emit()

    def _fit(self) -> None:
        running, told = self.active and not self._patience.isActive(), bool(self.message.text())
        self._running.setVisible(running)
        self.retry.setVisible(told and self._unasked)
        self.setVisible(running or told)

    def _show(self, progress: Progress) -> None:
        self.text.setText(progress.text)
        self.bar.setRange(0, 0 if progress.fraction is None else _STEPS)
        self.bar.setValue(round(_STEPS * min(1.0, progress.fraction or 0.0)))

    def _stop(self) -> None:
        if self._task:
            self.stop_button.setEnabled(False)
            self._task.stop()
