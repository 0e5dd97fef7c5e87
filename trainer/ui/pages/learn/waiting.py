"""Slow work for a step or a lab: silent if it is quick, else with progress, Cancel and Try again."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from trainer.solver.solution import Decision
from trainer.solver.watch import Watch
from trainer.study.course.places import DecideAtPlace, LessonPlace
from trainer.ui.context import Context, error_text
from trainer.ui.tasks import Task
from trainer.ui.widgets.basics import button, label, row
from trainer.ui.widgets.task_bar import TaskBar

T = TypeVar("T")
PATIENCE_MS = 400


class _Unsolved(Exception):
    """A decision was asked for that is neither in the library nor in the cache."""


class Waiting(QWidget):
    """Runs one task at a time: a new one takes the place of the one before."""

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._task: Task | None = None
        self._again: Callable[[], None] = self.hide
        self.bar, self.problem = TaskBar(), label(role="muted", wrap=True)
        self.retry = button("Try again", self._retry)
        self.setLayout(row((self.bar, 1), (self.problem, 1), self.retry))
        self._patience = QTimer(self, singleShot=True, interval=PATIENCE_MS)
        self._patience.timeout.connect(self.show)
        self.hide()

    def run(self, work: Callable[[Watch], T], on_done: Callable[[T], object], light: bool = False) -> None:
        replaced, self._task = self._task, None
        if replaced:
            replaced.cancel()
        self._again = partial(self.run, work, on_done, light)
        self._task = self._context.run(
            work,
            partial(self._finish, on_done),
            owner=self,
            on_error=lambda error: self._interrupt(error_text(error)),
            on_cancel=partial(self._interrupt, "Stopped before the figures were ready."),
            light=light,
        )
        self.problem.hide()
        self.retry.hide()
        self.bar.follow(self._task)
        self._patience.start()

    def read(self, work: Callable[[DecideAtPlace], T], on_done: Callable[[T], object]) -> None:
        """Work that reads solved decisions. It joins the solver's queue only if one of them is missing."""

        def stored(_watch: Watch) -> tuple[T] | None:
            try:
                return (work(self._stored),)
            except _Unsolved:
                return None

        self.run(stored, lambda found: on_done(*found) if found else self._solve(work, on_done), light=True)

    def _solve(self, work: Callable[[DecideAtPlace], T], on_done: Callable[[T], object]) -> None:
        self.run(lambda watch: work(partial(self._solved, watch)), on_done)

    def _stored(self, place: LessonPlace) -> Decision:
        if decision := self._context.engine.ready(place.spot, place.line, accuracy=place.accuracy):
            return decision
        raise _Unsolved

    def _solved(self, watch: Watch, place: LessonPlace) -> Decision:
        return self._context.engine.decision(place.spot, place.line, accuracy=place.accuracy, watch=watch)

    def _finish(self, on_done: Callable[[T], object], result: T) -> None:
        self._task = None
        self._patience.stop()
        self.hide()
        on_done(result)

    def _interrupt(self, why: str) -> None:
        if self._task is None:  # it made way for a newer one
            return
        self._patience.stop()
        self.problem.setText(why)
        for part in (self.problem, self.retry, self):
            part.show()

    def _retry(self) -> None:
        self._again()
