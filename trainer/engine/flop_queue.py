"""The window's queue of more flops: solved in the background, one at a time, across restarts."""

import logging
import math
import threading
import time
from dataclasses import dataclass, replace
from pathlib import Path

from trainer.engine.packing import FlopTask, check_packable, missing_flops, solve_flop
from trainer.engine.worker import Job, Priority, Worker
from trainer.paths import data_home
from trainer.poker.cards import Board
from trainer.poker.errors import InputError
from trainer.solver.sizing import default_threads
from trainer.solver.watch import Cancelled, Watch
from trainer.store.flop_orders import FlopOrder, Orders, read_orders, write_orders
from trainer.store.library import LIBRARY_ACCURACY, Library
from trainer.strategies.preflop.scenarios import Scenario

_log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class OrderStatus:
    scenario: Scenario
    count: int
    done: int
    seconds_left: float | None  # None until one of its flops has been timed


@dataclass(frozen=True, slots=True)
class QueueStatus:
    orders: tuple[OrderStatus, ...]
    paused: bool
    solving: Board | None  # a flop of the first order
    fraction: float  # of that flop's solve
    problem: str  # why the queue has paused itself


class FlopQueue:
    """Thread-safe. Each flop is a background job of its own, so that all other work gets its turn."""

    def __init__(self, library: Library, worker: Worker, home: Path | None = None) -> None:
        self._library, self._worker = library, worker
        self._path = (home or data_home()) / "flop-queue.json"
        self._lock = threading.RLock()
        self._job: Job[None] | None = None
        self._solving: Board | None = None
        self._orders, self._problem = Orders(), ""
        try:
            self._orders = read_orders(self._path)
        except (InputError, OSError) as error:
            self._problem = str(error)

    @property
    def status(self) -> QueueStatus:
        with self._lock:
            fraction = (self._job and self._job.progress.fraction) or 0.0
            orders = tuple(map(self._order_status, self._orders.waiting))
            return QueueStatus(orders, self._orders.paused, self._solving, fraction, self._problem)

    def start(self) -> None:
        """Goes on with what is waiting, unless the queue is paused."""
        with self._lock:
            if self._job is None and self._orders.waiting and not self._orders.paused:
                self._job = self._worker.submit(self._work, Priority.BACKGROUND)

    def add(self, scenario: Scenario, count: int) -> bool:
        """Asks for `count` flops in all, in place of any earlier number. False if they are solved already."""
        check_packable(scenario)
        if not self._missing(FlopOrder(scenario, count)):
            return False
        with self._lock:
            orders = {order.scenario.fingerprint: order for order in self._orders.waiting}
            old = orders.get(scenario.fingerprint, FlopOrder(scenario, count))
            orders[scenario.fingerprint] = replace(old, count=count)
            self._keep(Orders(tuple(orders.values())))
            self.start()
        return True

    def remove(self, scenario: Scenario) -> None:
        """The flops that are solved stay in the library."""
        with self._lock:
            waiting = self._orders.waiting
            left = tuple(order for order in waiting if order.scenario.fingerprint != scenario.fingerprint)
            self._keep(Orders(left, self._orders.paused and bool(left)))
            if left[:1] != waiting[:1]:
                self._drop_job()
            self.start()

    def pause(self) -> None:
        """Gives up the flop that is being solved, and with it the memory."""
        with self._lock:
            self._drop_job()
            self._orders = replace(self._orders, paused=True)  # even if that cannot be saved
            self._keep(self._orders)

    def resume(self) -> None:
        with self._lock:
            self._keep(replace(self._orders, paused=False))
            self.start()

    def _keep(self, orders: Orders) -> None:
        write_orders(self._path, orders)
        self._orders, self._problem = orders, ""

    def _drop_job(self) -> None:
        if self._job:
            self._job.cancel()
        self._job = self._solving = None

    def _work(self, watch: Watch) -> None:
        try:
            self._solve_next(watch)
        except Cancelled:
            return
        except Exception as error:
            if not isinstance(error, InputError | OSError):
                _log.exception("A queued flop could not be solved")
            with self._lock:
                self._orders = replace(self._orders, paused=True)
                self._problem = str(error) or type(error).__name__
        with self._lock:
            if self._job is watch:
                self._job = self._solving = None
                self.start()

    def _solve_next(self, watch: Watch) -> None:
        with self._lock:
            _check_wanted(watch)
            order = self._orders.waiting[0]
        missing, seconds = self._missing(order), None
        if missing:
            with self._lock:
                _check_wanted(watch)
                self._solving = missing[0]
            threads = max(1, default_threads() - 1)  # one is left for the window
            started = time.monotonic()
            solved = solve_flop(FlopTask(order.scenario, missing[0], LIBRARY_ACCURACY), threads, watch)
            seconds = time.monotonic() - started
            self._library.add(order.scenario, [solved])
        with self._lock:
            _check_wanted(watch)
            self._note_done(seconds)

    def _note_done(self, seconds: float | None) -> None:
        first, *rest = self._orders.waiting
        if seconds is not None:
            first = replace(first, solved=first.solved + 1, seconds=first.seconds + seconds)
        self._keep(Orders((first, *rest) if self._missing(first) else tuple(rest)))

    def _missing(self, order: FlopOrder) -> list[Board]:
        return missing_flops(self._library, order.scenario, order.count, accuracy=math.inf)

    def _order_status(self, order: FlopOrder) -> OrderStatus:
        left = len(self._missing(order))
        seconds = left * order.seconds / order.solved if order.solved else None
        return OrderStatus(self._library.listed(order.scenario), order.count, order.count - left, seconds)


def _check_wanted(watch: Watch) -> None:
    """Unlike a report, this runs no other job, which would keep the window waiting for the queue's lock."""
    if watch.cancelled:
        raise Cancelled
