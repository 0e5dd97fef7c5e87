"""Active time, and the streak of days that it makes."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, timedelta
from enum import StrEnum

from trainer.study.attempt import Attempt, AttemptKind, Source

IDLE_SECONDS = 90.0  # long enough to read a screen of a lesson without touching anything
FLIGHT_SECONDS = 2 * 3600  # a change of clock that daylight saving cannot explain


class Activity(StrEnum):
    PLACEMENT = "placement"
    LESSONS = "lessons"
    CHARTS = "charts"
    REVIEWS = "reviews"
    LEAKS = "leaks"
    DRILLS = "drills"
    TABLE = "table"  # its drill, and play at it
    EXPLOITS = "exploits"
    OTHER = "other"  # exploring, building spots, going over played hands


def activity_of(attempt: Attempt) -> Activity:
    """What the time spent on this question counts toward."""
    by_kind = {
        AttemptKind.PREFLOP: Activity.CHARTS,
        AttemptKind.EXPLOIT: Activity.EXPLOITS,
        AttemptKind.TABLE: Activity.TABLE,
    }
    by_source = {
        Source.PLACEMENT: Activity.PLACEMENT,
        Source.REVIEW: Activity.REVIEWS,
        Source.LESSON: Activity.LESSONS,
        Source.LEAK: Activity.LEAKS,
    }
    return by_source.get(attempt.source) or by_kind.get(attempt.kind, Activity.DRILLS)


class ActiveClock:
    """Counts the time between one key press or mouse move and the next, unless the user was away."""

    def __init__(self) -> None:
        self._last: float | None = None

    def touch(self, now: float) -> float:
        """Notes an input at `now`, in seconds on any steady clock, and returns the active time it ends."""
        gap = 0.0 if self._last is None else now - self._last
        self._last = now
        return gap if 0 <= gap <= IDLE_SECONDS else 0.0

    def pause(self) -> None:
        self._last = None


@dataclass(frozen=True, slots=True, order=True)
class StudyDay:
    """A date on which the user studied, by their clock at the time."""

    day: date
    utc_offset: int  # seconds


def streak(studied: Iterable[StudyDay], today: StudyDay, trip: date | None = None) -> int:
    """The days of study in a row up to today, which may still be to come.

    Travel breaks no streak: the date of the trip may be missed, and so may one day across which the
    clock moved by two hours or more (two, across the date line, which can swallow a date).
    """
    offsets: dict[date, set[int]] = {}
    for entry in studied:
        offsets.setdefault(entry.day, set()).add(entry.utc_offset)
    count, later, later_offsets = 0, today.day, {today.utc_offset}
    for day in sorted(offsets, reverse=True):
        if day > today.day + timedelta(days=1):  # a clock that was wrong; one day ahead is a flight west
            continue
        shift = max(abs(one - other) for one in offsets[day] for other in later_offsets)
        allowed = 2 if shift > 12 * 3600 else 1 if shift >= FLIGHT_SECONDS else 0
        missed = (later - day).days - 1
        if missed > max(allowed, trip is not None and day < trip < later):
            break
        count, later, later_offsets = count + 1, day, offsets[day]
    return count
