"""What goes on behind every page: counting active time, and making the automatic backups."""

import time
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress

from PySide6.QtCore import QEvent, QObject, QTimer

from trainer.poker.errors import InputError
from trainer.store.backup import back_up_daily
from trainer.study.attempt import Attempt, local_now
from trainer.study.progress.activity import ActiveClock, Activity, activity_of
from trainer.ui.context import Context

SAVE_MS, BACKUP_MS = 30_000, 600_000
LARGEST_BACKUP_AT_EXIT = 50 * 2**20  # bytes; a larger one would keep the user waiting

_INPUTS = frozenset(
    (QEvent.Type.KeyPress, QEvent.Type.MouseButtonPress, QEvent.Type.MouseMove, QEvent.Type.Wheel)
)
_ACTIVITIES = {"learn": Activity.LESSONS, "drill": Activity.DRILLS, "today": None, "progress": None}


class Timekeeper(QObject):
    """Install it as an event filter on the QWindow, through which all of the window's input passes."""

    def __init__(self, context: Context, parent: QObject, now: Callable[[], float] = time.monotonic) -> None:
        super().__init__(parent)
        self.now = now
        self._session, self._clock = context.profiles, ActiveClock()
        self._page = "today"
        self._activity: Activity | None = None
        self._open = 0.0  # seconds since the last answer, whose activity the next answer may settle
        self._unsaved: dict[Activity, float] = defaultdict(float)
        context.navigated.connect(self._turn_to)
        self._session.recorded.connect(self._answered)
        self._session.settling.connect(self.save)
        self._session.switched.connect(self._forget)
        self._timer = QTimer(self, interval=SAVE_MS)
        self._timer.timeout.connect(self.save)
        self._timer.start()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _INPUTS:
            self._open += self._clock.touch(self.now())
        elif event.type() == QEvent.Type.FocusOut:
            self._clock.pause()
        return False

    def save(self) -> None:
        """Time that cannot be written waits for the next try; a failed answer tells the user why."""
        self._close_stretch()
        with suppress(InputError):
            for activity, seconds in list(self._unsaved.items()):
                self._session.profile.add_time(activity, seconds, local_now())
                del self._unsaved[activity]

    def stop(self) -> None:
        self._timer.stop()
        self.save()

    def _forget(self) -> None:
        self._unsaved.clear()

    def _close_stretch(self) -> None:
        if self._activity and self._open:
            self._unsaved[self._activity] += self._open
        self._open = 0.0

    def _turn_to(self, page: str, _payload: object) -> None:
        self._close_stretch()
        self._page, self._activity = page, _ACTIVITIES.get(page, Activity.OTHER)

    def _answered(self, attempt: Attempt) -> None:
        if self._page == "drill":
            self._activity = activity_of(attempt)
            self._close_stretch()


class AutoBackup(QObject):
    """Brings the day's backup up to date every ten minutes in which there was an answer, and at exit."""

    def __init__(self, context: Context, parent: QObject) -> None:
        super().__init__(parent)
        self._context, self._session = context, context.profiles
        self._changed: set[str] = set()
        self._session.recorded.connect(self._note)
        self._timer = QTimer(self, interval=BACKUP_MS)
        self._timer.timeout.connect(self.run)
        self._timer.start()

    def run(self) -> None:
        if names := self._take_changed():
            self._context.run(lambda _: self._back_up(names), lambda _: None, owner=self, light=True)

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
