"""Counts active time, behind every page."""

import time
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress

from PySide6.QtCore import QEvent, QObject, QTimer

from trainer.poker.errors import InputError
from trainer.study.attempt import Attempt, local_now
from trainer.study.progress.activity import ActiveClock, Activity, activity_of
from trainer.ui.navigation import Navigator
from trainer.ui.profile_session import ProfileSession

SAVE_MS = 30_000

_INPUTS = frozenset(
    (QEvent.Type.KeyPress, QEvent.Type.MouseButtonPress, QEvent.Type.MouseMove, QEvent.Type.Wheel)
)
_ACTIVITIES = {
    "learn": Activity.LESSONS,
    "drill": Activity.DRILLS,
    "table": Activity.TABLE,
    "today": None,
    "progress": None,
}


class Timekeeper(QObject):
    """Install it as an event filter on the QWindow, through which all of the window's input passes."""

    def __init__(
        self,
        navigator: Navigator,
        session: ProfileSession,
        parent: QObject,
        now: Callable[[], float] = time.monotonic,
    ) -> None:
        super().__init__(parent)
        self.now = now
        self._session, self._clock = session, ActiveClock()
        self._page = "today"
        self._activity: Activity | None = None
        self._open = 0.0  # seconds since the last answer, whose activity the next answer may settle
        self._unsaved: dict[Activity, float] = defaultdict(float)
        navigator.navigated.connect(self._turn_to)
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
