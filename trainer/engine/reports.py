"""Solves a report's boards, here or on a cluster. Each is on disk once solved, so the work can be resumed."""

import time
from collections.abc import Callable, Iterator
from functools import partial

from trainer.engine.cluster import blamed_on_cluster, map_on_cluster
from trainer.engine.engine import Engine, Shelf
from trainer.engine.packing import left_text
from trainer.poker.actions import Line
from trainer.poker.cards import cards_text
from trainer.poker.errors import InputError
from trainer.poker.spot import Spot
from trainer.solver.solution import Decision
from trainer.solver.watch import PartWatch, Progress, Watch
from trainer.store.cache import SolutionCache
from trainer.study.explore.board_report import BoardRow, ReportOrder, Stop, board_row, is_past_the_start

Entries = dict[str, bytes]


class Reporter:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    @staticmethod
    def for_many_boards(
        library: Shelf | None, threads: int | None = None, wait: Callable[[Watch], None] = lambda _: None
    ) -> "Reporter":
        """With an engine of its own, which keeps one board in memory, and all of them on disk."""
        cache = SolutionCache.for_reports()
        return Reporter(Engine(cache=cache, library=library, threads=threads, wait=wait, recent=3))

    def rows(self, order: ReportOrder, watch: Watch) -> Iterator[BoardRow]:
        stops, pace = order.plan[0], Pace()
        part = PartWatch(lambda: watch.report(watch.progress))
        try:
            for done, stop in enumerate(stops):
                watch.report(pace.progress(done, len(stops), stop))
                yield self.row(stop, order.accuracy, part, pace)
        finally:
            self.release()

    def row(self, stop: Stop, accuracy: float, watch: Watch, pace: "Pace") -> BoardRow:
        if row := self.stored_row(stop, accuracy):
            return row
        started = time.monotonic()
        decision = self._engine.decision(stop.spot, stop.line, accuracy=accuracy, watch=watch)
        pace.note(time.monotonic() - started)
        return self._row(stop, decision, accuracy)

    def stored_row(self, stop: Stop, accuracy: float) -> BoardRow | None:
        decision = self._engine.ready(stop.spot, stop.line, accuracy=accuracy)
        return None if decision is None else self._row(stop, decision, accuracy)

    def _row(self, stop: Stop, decision: Decision, accuracy: float) -> BoardRow:
        """At the start of the spot, the EVs are those that `solve` prints."""
        if is_past_the_start(stop.spot, stop.line):
            return board_row(stop, decision)
        return board_row(stop, decision, self._engine.solution(stop.spot, accuracy=accuracy).report.ev)

    def release(self) -> None:
        self._engine.release()

    def fetch(self, order: ReportOrder, address: str, threads: int | None, watch: Watch) -> None:
        """Has a Dask cluster solve the boards that are not on disk yet."""
        if order.varied:
            raise InputError(
                f"all the {order.varied!s}s hang on one solve, so they take no cluster", "boards"
            )
        ready = partial(self._engine.ready, accuracy=order.accuracy)
        stops, pace = [stop for stop in order.plan[0] if ready(stop.spot, stop.line) is None], Pace()
        if not stops:
            return
        tasks = [(stop.spot, stop.line, order.accuracy, threads or 1) for stop in stops]
        watch.report(Progress(text=f"Solving {len(tasks):,} boards on the cluster", fraction=0))
        last = time.monotonic()
        results = map_on_cluster(address, solve_entries, tasks, lambda: watch.report(watch.progress))
        for done, (number, result) in enumerate(results, 1):
            stop = stops[number]
            with blamed_on_cluster(stop.board):
                for name, data in result().items():
                    if name.isalnum():
                        SolutionCache.for_reports().write(name, data)
                if ready(stop.spot, stop.line) is None:
                    raise InputError("its answer does not fit the spot, or the disk is full")
            now = time.monotonic()
            pace.note(now - last)
            last = now
            watch.report(pace.progress(done, len(stops), stop))


class Pace:
    """How long a board takes, from those that had to be solved."""

    def __init__(self) -> None:
        self._solved, self._seconds = 0, 0.0

    def note(self, seconds: float) -> None:
        self._solved, self._seconds = self._solved + 1, self._seconds + seconds

    def progress(self, done: int, count: int, stop: Stop) -> Progress:
        left = f", {left_text(self._seconds / self._solved * (count - done))}" if self._solved else ""
        return Progress(
            text=f"{done:,} of {count:,} boards ({cards_text(stop.board)}){left}", fraction=done / count
        )


class _Collector(SolutionCache):
    """A worker's cache: what would go to disk is sent back."""

    def __init__(self) -> None:
        super().__init__()
        self.entries: Entries = {}

    def read(self, name: str) -> bytes:
        return self.entries.get(name, b"")

    def write(self, name: str, data: bytes) -> None:
        self.entries[name] = data


def solve_entries(spot: Spot, line: Line, accuracy: float, threads: int) -> Entries:
    """The cache's entries for every street that the decision is read from."""
    engine = Engine(cache=(collector := _Collector()), threads=threads)
    try:
        engine.decision(spot, line, accuracy=accuracy)
    finally:
        engine.release()
    return collector.entries
