"""The automatic backups, which are made behind every page."""

from contextlib import suppress

from PySide6.QtCore import QObject, QTimer

from trainer.poker.errors import InputError
from trainer.store.backup import back_up_daily
from trainer.study.attempt import Attempt, local_now
from trainer.ui.profile_session import ProfileSession
from trainer.ui.tasks import Tasks

BACKUP_MS = 600_000
LARGEST_BACKUP_AT_EXIT = 50 * 2**20  # bytes; a larger one would keep the user waiting


class AutoBackup(QObject):
    """Brings the day's backup up to date every ten minutes in which there was an answer, and at exit."""

    def __init__(self, session: ProfileSession, tasks: Tasks, parent: QObject) -> None:
        super().__init__(parent)
        self._tasks = tasks
        self._session = session
        self._changed: set[str] = set()
        self._session.recorded.connect(self._note)
        self._timer = QTimer(self, interval=BACKUP_MS)
        self._timer.timeout.connect(self.run)
        self._timer.start()

    def run(self) -> None:
        if names := self._take_changed():
            self._tasks.run(lambda _: self._back_up(names), lambda _: None, owner=self, light=True)

    def stop(self) -> None:
        self._timer.stop()
        for name in self._take_changed():
            with suppress(
                InputError, OSError
            ):  # the window is closing, and the answers themselves are stored
                if self._session.profiles.path(name).stat().st_size <= LARGEST_BACKUP_AT_EXIT:
                    self._back_up({name})

    def _note(self, _attempt: Attempt) -> None:
        self._changed.add(self._session.name)

    def _take_changed(self) -> set[str]:
        changed, self._changed = self._changed, set()
        return changed and changed & set(self._session.profiles.names())

    def _back_up(self, names: set[str]) -> None:
        for name in names:
            back_up_daily(self._session.profiles, name, local_now().date())
