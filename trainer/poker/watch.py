"""How long work reports its progress, and how it is stopped."""

import math
from collections.abc import Callable
from dataclasses import dataclass


class Cancelled(Exception):
    """The work was cancelled, and has no result."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Progress:
    """Where some long work stands. A solve also fills in its iterations and measurements."""

    text: str
    fraction: float | None = None  # None when it is not known
    iteration: int = 0
    curve: tuple[tuple[int, float], ...] = ()  # (iteration, exploitability) at each measurement so far

    @property
    def exploitability(self) -> float:
        return self.curve[-1][1] if self.curve else math.inf


class Watch:
    """Handed to long work, which calls `report` often. Any thread may `cancel` or `stop` it."""

    def __init__(self) -> None:
        self.cancelled = False
        self.stopped = False
        self.progress = Progress(text="Waiting")

    def cancel(self) -> None:
        """Ends the work with `Cancelled`, and frees its memory."""
        self.cancelled = True

    def stop(self) -> None:
        """Ends a solve early with the solution so far, marked with its true accuracy."""
        self.stopped = True

    def report(self, progress: Progress) -> None:
        """Notes the progress; raises `Cancelled` if the work should not go on."""
        self.progress = progress
        if self.cancelled:
            raise Cancelled


class PartWatch(Watch):
    """For one solve of many. It keeps its progress to itself, and lets the whole job report instead."""

    def __init__(self, report_whole: Callable[[], None]) -> None:
        super().__init__()
        self._report_whole = report_whole

    def report(self, progress: Progress) -> None:
        super().report(progress)
        self._report_whole()
