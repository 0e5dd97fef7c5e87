"""The one way to run slow work: a function that touches no widget, with its outcome on the GUI thread."""

import sys
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from shiboken6 import isValid

from trainer.engine.worker import Job, Priority, Worker
from trainer.poker.errors import InputError
from trainer.solver.watch import Cancelled, Progress, Watch
from trainer.ui.collector import Collector

T = TypeVar("T")
POLL_MS = 80


@dataclass(frozen=True, slots=True, kw_only=True)
class _Callbacks:
    owner: QObject
    on_done: Callable[[Any], object]
    on_error: Callable[[Any], object]
    on_progress: Callable[[Progress], object] | None
    on_cancel: Callable[[], object] | None


class Task(QObject):
    """A handle on running work. `ended` comes once, just before the callback for its outcome."""

    progressed = Signal(object)
    ended = Signal()

    def __init__(self, job: Job[Any], callbacks: _Callbacks) -> None:
        super().__init__()
        self.progress = job.progress
        self.future = job.future
        self._job: Job[Any] | None = job
        self._callbacks: _Callbacks | None = callbacks

    @property
    def active(self) -> bool:
        return self._callbacks is not None

    def cancel(self) -> None:
        """Takes effect at once for the caller: no result or error follows."""
        if self._job:
            self._job.cancel()
        if (callbacks := self._end()) and callbacks.on_cancel:
            callbacks.on_cancel()

    def stop(self) -> None:
        """Asks a solve for its best solution so far, which arrives as the result."""
        if self._job:
            self._job.stop()

    def abandon(self) -> None:
        """Cancels, and tells nobody."""
        self._callbacks = None
        self.cancel()

    def poll(self) -> None:
        if self._callbacks and not isValid(self._callbacks.owner):
            self.abandon()
        if self._job and self._callbacks and self._job.progress is not self.progress:
            self.progress, on_progress = self._job.progress, self._callbacks.on_progress
            self.progressed.emit(self.progress)
            if on_progress:
                on_progress(self.progress)

    def deliver(self) -> None:
        self.poll()
        self._job = None
        error = self.future.exception()
        if isinstance(error, Cancelled):
            self.cancel()
        elif callbacks := self._end():
            if error is None:
                callbacks.on_done(self.future.result())
            elif isinstance(error, InputError | OSError):
                callbacks.on_error(error)
            elif isinstance(error, MemoryError):
                callbacks.on_error(InputError("the computer ran out of memory: try fewer sizes or hands"))
            else:
                sys.excepthook(type(error), error, error.__traceback__)
                callbacks.on_error(InputError(f"something went wrong: {type(error).__name__}: {error}"))

    def _end(self) -> _Callbacks | None:
        callbacks, self._callbacks = self._callbacks, None
        if callbacks is None or not isValid(callbacks.owner):
            return None
        self.ended.emit()
        return callbacks


class Tasks(QObject):
    """Owns both threads: one for solving, and a light one so that equity and files need not wait for it."""

    failed = Signal(object)  # an error for which the caller gave no handler
    _finished = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.worker, self.light_worker = Worker("solver"), Worker("light")
        self._tasks: list[Task] = []
        self._closed = False
        self._finished.connect(self._deliver, Qt.ConnectionType.QueuedConnection)
        self._poller = QTimer(self, interval=POLL_MS)
        self._poller.timeout.connect(self._poll)
        self.collector = Collector(self)

    @property
    def busy(self) -> bool:
        return bool(self._tasks)

    def run(
        self,
        work: Callable[[Watch], T],
        on_done: Callable[[T], object],
        *,
        owner: QObject,
        on_error: Callable[[Any], object] | None = None,
        on_progress: Callable[[Progress], object] | None = None,
        on_cancel: Callable[[], object] | None = None,
        priority: Priority = Priority.NOW,
        light: bool = False,
    ) -> Task:
        """Exactly one of `on_done`, `on_error` and `on_cancel` follows, unless `owner` is deleted first.

        `on_error` gets an error whose message is meant for the user: an InputError or an OSError.
        """
        job = (self.light_worker if light else self.worker).submit(work, priority)
        callbacks = _Callbacks(
            owner=owner,
            on_done=on_done,
            on_error=on_error or self.failed.emit,
            on_progress=on_progress,
            on_cancel=on_cancel,
        )
        task = Task(job, callbacks)
        if self._closed:
            task.abandon()
            return task
        self._tasks.append(task)
        job.future.add_done_callback(lambda _: self._finished.emit())
        if not self._poller.isActive():
            self._poller.start()
        return task

    def close(self) -> None:
        """Cancels everything without a callback, and waits for both threads."""
        self._closed = True
        for task in self._tasks:
            task.abandon()
        self.worker.close()
        self.light_worker.close()
        self._tasks.clear()
        self._poller.stop()
        self.collector.close()

    def _poll(self) -> None:
        for task in list(self._tasks):
            task.poll()
        if not self._tasks:
            self._poller.stop()

    def _deliver(self) -> None:
        # One signal comes for each task, so a callback that raises holds up no other.
        task = next((task for task in self._tasks if task.future.done()), None)
        if task:
            self._tasks.remove(task)
            task.deliver()


class Latest:
    """Runs one task at a time for its owner: a new one cancels the one before."""

    def __init__(self, tasks: Tasks, owner: QObject) -> None:
        self._tasks, self._owner = tasks, owner
        self._task: Task | None = None

    def run(self, work: Callable[[Watch], T], on_done: Callable[[T], object], **options: Any) -> Task:
        """Takes the options of `Tasks.run`."""
        self.cancel()
        self._task = self._tasks.run(work, on_done, **{"owner": self._owner, **options})
        return self._task

    def cancel(self) -> None:
        if self._task:
            self._task.cancel()
