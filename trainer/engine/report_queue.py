"""The window's report: its boards are solved in the background, one at a time, across restarts."""

import logging
import threading
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from trainer.engine.reports import Pace, Reporter
from trainer.engine.worker import Job, Priority, Worker
from trainer.paths import data_home
from trainer.poker.errors import InputError
from trainer.solver.watch import Cancelled, PartWatch, Watch
from trainer.store.report_order import read_order, write_order
from trainer.study.explore.board_report import BoardRow, ReportOrder, Stop

_log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class ReportStatus:
    order: ReportOrder | None = None
    rows: tuple[BoardRow, ...] = ()
    missing: tuple[Stop, ...] | None = None  # None while the solved boards are still being read
    solving: bool = False  # whether the missing boards are to be solved
    text: str = ""
    problem: str = ""


class ReportQueue:
    """Thread-safe. Each solve is a background job of its own, so that all other work gets its turn.

    Turns and rivers hang on one solve, which `shared`, the window's own engine, may hold already.
    """

    def __init__(self, own: Reporter, shared: Reporter, worker: Worker, home: Path | None = None) -> None:
        self._own, self._shared, self._worker = own, shared, worker
        self._path = (home or data_home()) / "report.json"
        self._lock, self._pace = threading.RLock(), Pace()
        self._job: Job[None] | None = None
        self.status = ReportStatus()

    def start(self) -> None:
        """Goes on with the report that was being solved when the program last ended."""
        try:
            if not self.status.solving and (order := read_order(self._path)):
                self.open(order, solving=True)
        except (InputError, OSError) as error:
            self.status = replace(self.status, problem=f"The last report cannot go on: {error}")

    def open(self, order: ReportOrder, *, solving: bool) -> None:
        """Reads the boards that are solved, and then solves the others if asked to."""
        with self._lock:
            if self._job:
                self._job.cancel()
            if solving or self.status.solving:
                self._remember(order if solving else None)
            same = order == self.status.order and self.status.missing is not None and not self.status.problem
            self.status = replace(self.status if same else ReportStatus(order), solving=solving, problem="")
            self._submit()

    def pause(self) -> None:
        """Gives up the board that is being solved, and with it the memory."""
        with self._lock:
            if self.status.order:
                self.open(self.status.order, solving=False)

    def _remember(self, order: ReportOrder | None) -> None:
        with suppress(OSError):  # the report goes on, and only a restart would forget it
            write_order(self._path, order)

    def _submit(self) -> None:
        status = self.status
        if status.missing is None:
            self._job = self._worker.submit(partial(self._work, status), Priority.AHEAD)
        elif status.solving and status.missing:
            self._job = self._worker.submit(partial(self._work, status), Priority.BACKGROUND)
        else:
            if status.solving:
                self._remember(None)
            self._job, self.status = None, replace(status, solving=False, text="")
            self._worker.submit(lambda _: self._own.release(), Priority.BACKGROUND)

    def _work(self, status: ReportStatus, watch: Watch) -> None:
        assert status.order
        reporter = self._shared if status.order.varied else self._own
        try:
            if status.missing is None:
                self._read(reporter, status.order, watch)
            else:
                self._solve(reporter, status.order, status.missing, watch)
        except Cancelled:
            return
        except Exception as error:
            if not isinstance(error, InputError | OSError):
                _log.exception("A report could not be solved")
            with self._lock:
                if not watch.cancelled:
                    self._remember(None)
                    problem, missing = str(error) or type(error).__name__, self.status.missing or ()
                    self.status = replace(self.status, solving=False, problem=problem, missing=missing)
        with self._lock:
            if not watch.cancelled:
                self._submit()

    def _read(self, reporter: Reporter, order: ReportOrder, watch: Watch) -> None:
        missing = []
        for stop in order.plan[0]:
            watch.report(watch.progress)
            if row := reporter.stored_row(stop, order.accuracy):
                self._change(watch, rows=(*self.status.rows, row))
            else:
                missing.append(stop)
        self._pace = Pace()
        self._change(watch, missing=tuple(missing))

    def _solve(self, reporter: Reporter, order: ReportOrder, missing: tuple[Stop, ...], watch: Watch) -> None:
        done = len(self.status.rows)
        self._change(watch, text=self._pace.progress(done, done + len(missing), missing[0]).text)
        row = reporter.row(
            missing[0], order.accuracy, PartWatch(lambda: watch.report(watch.progress)), self._pace
        )
        self._change(watch, rows=(*self.status.rows, row), missing=missing[1:])

    def _change(self, watch: Watch, **changes: object) -> None:
        with self._lock:
            if watch.cancelled:
                raise Cancelled
            self.status = replace(self.status, **changes)  # type: ignore[arg-type]
