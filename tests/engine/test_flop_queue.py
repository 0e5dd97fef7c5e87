import json
import threading
from dataclasses import replace

import pytest

from tests.store.tiny_library import TINY
from trainer.analysis.flop_sets import chosen_flops
from trainer.engine import flop_queue
from trainer.engine.flop_queue import FlopQueue
from trainer.engine.packing import solve_flop
from trainer.engine.worker import Priority, Worker
from trainer.formats.range_text import parse_range
from trainer.poker.errors import InputError
from trainer.store.library import Library

PATIENCE = 300  # seconds: enough to compile the solver on a busy machine


class Launch:
    """The parts of one run of the app. The solver holds at flop number `hold`, until that is cancelled."""

    def __init__(self, monkeypatch, hold=None):
        self.library, self.worker = Library(shipped=None), Worker()
        self.queue = FlopQueue(self.library, self.worker)
        self.solved, self.holding, self._hold = [], threading.Event(), hold
        monkeypatch.setattr(flop_queue, "solve_flop", self._solve)

    def _solve(self, task, threads, watch):
        if len(self.solved) == self._hold and not self.holding.is_set():
            self.holding.set()
            while not threading.Event().wait(0.002):
                watch.report(watch.progress)
        result = solve_flop(task, 1, watch)
        self.solved.append(task.board)
        return result

    def drain(self):
        """Each turn lets at least one flop through."""
        for _ in range(10):
            self.worker.submit(lambda _: None, Priority.BACKGROUND).future.result(PATIENCE)


@pytest.fixture
def launch(monkeypatch):
    launches = []

    def start(hold=None):
        launches.append(Launch(monkeypatch, hold))
        return launches[-1]

    yield start
    for each in launches:
        each.worker.close()


def test_it_goes_on_after_a_restart_and_solves_no_flop_twice(launch):
    first = launch(hold=2)
    first.queue.add(TINY, 4)
    assert first.holding.wait(PATIENCE)
    first.worker.close()
    second = launch()
    (order,) = second.queue.status.orders
    assert (order.done, order.count) == (2, 4) and order.seconds_left > 0
    second.queue.start()
    second.drain()
    assert first.solved + second.solved == list(chosen_flops(4))
    assert set(second.library.solved(TINY)) == set(chosen_flops(4))
    assert not second.queue.status.orders and not launch().queue.status.orders
    assert not second.queue.add(TINY, 4)


def test_a_pause_holds_across_a_restart(launch):
    first = launch(hold=1)
    first.queue.add(TINY, 2)
    assert first.holding.wait(PATIENCE) and first.queue.status.solving == chosen_flops(2)[1]
    first.queue.pause()
    first.drain()
    second = launch()
    second.queue.start()
    second.drain()
    assert second.queue.status.paused and (len(first.solved), len(second.solved)) == (1, 0)
    second.queue.resume()
    second.drain()
    assert len(second.library.entries()) == 2


def test_the_window_is_served_in_the_middle_of_a_flop(launch):
    app = launch(hold=0)
    app.queue.add(TINY, 1)
    assert app.holding.wait(PATIENCE)
    assert app.worker.submit(lambda _: len(app.solved)).future.result(PATIENCE) == 0


def test_removing_an_order_goes_on_to_the_next(launch):
    app, other = launch(hold=1), replace(TINY, id="other", pot=30)
    app.queue.add(TINY, 1755)
    app.queue.add(other, 1)
    assert app.holding.wait(PATIENCE)
    app.queue.remove(TINY)
    app.drain()
    assert [entry.scenario for entry in app.library.entries()] == ["tiny", "other"]


def test_a_flop_that_cannot_be_stored_pauses_the_queue_and_says_why(launch, home):
    app = launch()
    home.mkdir()
    (home / "library").write_text("a file where the folder should be")
    app.queue.add(TINY, 1)
    app.drain()
    assert app.queue.status.paused and "library" in app.queue.status.problem and len(app.solved) == 1
    (home / "library").unlink()
    app.queue.resume()
    app.drain()
    assert len(app.library.entries()) == 1 and not app.queue.status.problem


def test_a_damaged_queue_is_named_and_replaced_but_a_newer_one_is_left_alone(launch, home):
    home.mkdir()
    path, newer = home / "flop-queue.json", json.dumps({"version": 2})
    path.write_text(newer)
    with pytest.raises(InputError, match="newer Bluffcatcher"):
        launch().queue.add(TINY, 1)
    assert path.read_text() == newer
    path.write_text('{"version": 1, "ord')
    app = launch()
    assert app.queue.status.problem == "flop-queue.json is damaged"
    assert app.queue.add(TINY, 1) and not app.queue.status.problem


def test_ranges_that_favour_a_suit_are_refused(launch):
    with pytest.raises(InputError, match="favour a suit"):
        launch().queue.add(replace(TINY, oop=parse_range("AhKh")), 5)


def test_the_status_can_be_read_while_an_urgent_job_runs_between_two_flops(launch, monkeypatch):
    app, reader, urgent = launch(), Worker(), []

    def read_from_another_thread(_):
        return reader.submit(lambda _: app.queue.status).future.result(20)

    def add_and_interrupt(*arguments, add=app.library.add):
        urgent.append(app.worker.submit(read_from_another_thread))
        return add(*arguments)

    monkeypatch.setattr(app.library, "add", add_and_interrupt)
    app.queue.add(TINY, 1)
    app.drain()
    reader.close()
    assert not urgent[0].future.result().paused
