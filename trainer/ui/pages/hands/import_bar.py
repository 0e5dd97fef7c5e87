"""Runs imports of hand histories, and says how each went."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QSizePolicy, QWidget

from trainer.engine.hand_import import ImportReport, import_hands
from trainer.engine.worker import Priority
from trainer.formats.histories.found import Found
from trainer.formats.histories.reading import files_under, parse_hands, read_hands
from trainer.store.hands import Hands
from trainer.ui.navigation import Histories
from trainer.ui.profile_session import ProfileSession
from trainer.ui.tasks import Task, Tasks
from trainer.ui.widgets.basics import button, column, holding, label, row
from trainer.ui.widgets.dialogs import Dialog
from trainer.ui.widgets.skipped import show_skipped
from trainer.ui.widgets.task_bar import TaskBar


class ImportBar(QWidget):
    """Hidden until there is an import to tell of."""

    imported = Signal(str)  # the id of the first hand read, if any
    _stopped = Signal(object)  # a cancelled import's report, once the batch in hand is counted in it

    def __init__(self, session: ProfileSession, tasks: Tasks) -> None:
        super().__init__()
        self._session, self._tasks = session, tasks
        self._imports, self._report = list[Task](), ImportReport()
        self.progress, self.text = TaskBar(), label()
        self.progress.cancel_button.setToolTip("Stop reading; the hands read so far are kept")
        self.text.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.why_button = button("See why", self.show_skipped, role="quiet", tip="List the skipped hands")
        dismiss = button("Dismiss", self.hide, role="quiet", tip="Hide this line")
        self._outcome = holding(row((self.text, 1), self.why_button, dismiss))
        self.setLayout(column(self.progress, self._outcome))
        self._stopped.connect(partial(self._end, outcome="Cancelled"), Qt.ConnectionType.QueuedConnection)
        self.hide()

    def start(self, histories: Histories) -> None:
        store, report = Hands(self._session.profile), ImportReport()
        task = self._tasks.run(
            lambda watch: import_hands(store, _found(histories), report, watch),
            lambda _: self._end(report, "Imported"),
            owner=self,
            on_cancel=lambda: task.future.add_done_callback(lambda _: self._stopped.emit(report)),
            on_error=lambda error: self._end(report, f"Stopped, as {error}"),
            priority=Priority.BACKGROUND,  # so that a hand can be looked at meanwhile
            light=True,
        )
        self._imports.append(task)
        self.progress.follow(self._imports[0])
        self._outcome.hide()
        self.show()

    def abandon(self) -> None:
        while self._imports:
            self._imports.pop().abandon()
        self.hide()

    def show_skipped(self) -> Dialog:
        return show_skipped(self._report.listed, self._report.skipped, self)

    def _end(self, report: ImportReport, outcome: str) -> None:
        self._report, self._imports = report, [task for task in self._imports if task.active]
        only = f" ({': '.join(report.listed[0])})" if report.skipped == 1 else ""
        self.text.setText(f"{outcome}: {report.text}{only}.")
        self.why_button.setVisible(bool(report.skipped))
        self._outcome.show()
        if self._imports:
            self.progress.follow(self._imports[0])
        self.imported.emit(report.first)


def _found(histories: Histories) -> Iterable[tuple[Found, float]]:
    if histories.paths:
        return read_hands(files_under(histories.paths), whole=False)
    return ((found, 0.0) for found in parse_hands(histories.text, whole=False))
