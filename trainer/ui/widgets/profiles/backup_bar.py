"""Backing up, restoring, exporting and repairing, from the window."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtWidgets import QFileDialog

from trainer.solver.watch import Watch
from trainer.store import backup
from trainer.store.export import export_csv
from trainer.study.attempt import local_now
from trainer.ui.notices import Notices
from trainer.ui.profile_session import ProfileSession
from trainer.ui.tasks import Task, Tasks
from trainer.ui.widgets.task_bar import TaskBar

_BACKUPS = f"Bluffcatcher backups (*{backup.SUFFIX} *.sqlite);;All files (*)"


class BackupBar(TaskBar):
    """Runs one at a time, and shows how far it has come."""

    def __init__(self, notices: Notices, session: ProfileSession, tasks: Tasks) -> None:
        super().__init__(tasks)
        self._notices = notices
        self._session = session
        self._profiles = self._session.profiles

    def back_up(self) -> None:
        if target := self._ask_target("Back up this profile", backup.SUFFIX, _BACKUPS):
            name = self._session.name
            self._run(
                lambda _: backup.back_up(self._profiles, name, target),
                lambda _: self._notices.notify(f"Backed up to {target}", "good"),
            )

    def export(self) -> None:
        if target := self._ask_target("Export answers", ".csv", "CSV files (*.csv)"):
            self._run(
                partial(export_csv, self._profiles, self._session.name, target),
                lambda count: self._notices.notify(f"Exported {count:,} answers to {target}", "good"),
            )

    def restore(self) -> None:
        source, _ = QFileDialog.getOpenFileName(self.window(), "Restore a backup", str(Path.home()), _BACKUPS)
        if source:
            self._run(
                partial(backup.restore, self._profiles, Path(source)),
                lambda restored: self._reopen(restored.name, restored.text),
                on_cancel=self._session.switched.emit,  # what was added so far stays
            )

    def repair(self) -> None:
        session, name = self._session, self._session.name
        if not self.active:
            session.close()
            session.repairing = True
        task = self._run(
            partial(backup.repair, self._profiles, name), lambda repaired: self._reopen(name, repaired.text)
        )
        if task:
            task.ended.connect(lambda: setattr(session, "repairing", False))

    def _ask_target(self, title: str, suffix: str, kinds: str) -> Path | None:
        offered = Path.home() / f"bluffcatcher-{local_now():%Y-%m-%d}{suffix}"
        chosen, _ = QFileDialog.getSaveFileName(self.window(), title, str(offered), kinds)
        return Path(chosen) if chosen else None

    def _run(
        self, work: Callable[[Watch], Any], on_done: Callable[[Any], object], **options: Any
    ) -> Task | None:
        if self.active:
            self._notices.notify("Wait for the work in progress to end, or cancel it")
            return None
        self._session.settling.emit()
        return self.run(work, on_done, on_error=None, light=True, **options)

    def _reopen(self, name: str, news: str) -> None:
        self._session.switch(name)
        self._notices.notify(news, "good")
