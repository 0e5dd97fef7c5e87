"""Random use of every page must raise nothing, and show nothing unnamed or cut off.

Set BLUFFCATCHER_CLICKS and BLUFFCATCHER_SEED for other runs.
"""

import itertools
import os
import socket
from functools import partial

import pytest

from tests.benchmarks.long_drill import LongDrill
from tests.ui.app.monkey import Monkey
from tests.ui.conftest import PATIENCE_MS
from trainer.formats.spot_file import spot_from_table
from trainer.ui.app.side_bar import PAGES
from trainer.ui.navigation import SpotLine

CLICKS, SEED = int(os.environ.get("BLUFFCATCHER_CLICKS", 40)), int(os.environ.get("BLUFFCATCHER_SEED", 1))
TURN = {"board": "Kd 8s 4h 2c", "pot": 20, "stack": 60, "oop": "88,KQs,76s", "ip": "AA,KJs,65s"}


@pytest.fixture(autouse=True)
def no_network(monkeypatch):
    def refuse(*_):
        raise AssertionError("the app reached for the network")

    monkeypatch.setattr(socket.socket, "connect", refuse)
    monkeypatch.setattr(socket, "getaddrinfo", refuse)


@pytest.fixture(autouse=True)
def little_memory(monkeypatch):
    """A wide flop is then refused, and does not take minutes to solve."""
    monkeypatch.setattr("trainer.solver.memory.free_memory", lambda: 200_000_000)


def let_loose(window, page, qtbot, restart=None):
    monkey = Monkey(window, page, f"{SEED} {page}", CLICKS, restart)
    try:
        qtbot.waitUntil(lambda: monkey.done, timeout=PATIENCE_MS + 1000 * CLICKS)
    finally:
        print(*monkey.log, sep="\n")  # shown if the test fails
    assert not monkey.faults, "\n".join(sorted(monkey.faults))
    assert window.isVisible()
    assert window.show_page(page or "today").isVisible()
    return monkey


@pytest.mark.parametrize("page", PAGES)
def test_a_page_as_it_opens(window, page, qtbot):
    window.show_page(page)
    let_loose(window, page, qtbot)


@pytest.mark.parametrize("page", ["build", "drill", "explore"])
def test_a_page_while_it_solves(window, page, qtbot):
    shown = window.show_page(page, SpotLine(spot_from_table(TURN)))
    if page == "build":
        shown.solve()
    assert window.context.tasks.busy
    let_loose(window, page, qtbot)


@pytest.mark.parametrize("page", ["build", "drill", "explore"])
def test_a_page_while_its_solves_are_cancelled(window, page, qtbot):
    stacks = itertools.count(300)  # a new spot each time, so that none is cached

    def restart():
        shown = window.show_page(
            page, SpotLine(spot_from_table(TURN | {"stack": next(stacks)}), accuracy=0.001)
        )
        if page == "build":
            shown.editor.set_form(shown.editor.form.with_texts({"accuracy": "0.001"}))
            shown.solve()

    window.show_page(page)
    assert "cancel" in let_loose(window, page, qtbot, restart).log
    solved = []
    window.context.tasks.run(partial(solve_turn, window.context), solved.append, owner=window)
    qtbot.waitUntil(lambda: bool(solved), timeout=PATIENCE_MS)
    assert solved[0].report.exploitability <= 0.3


def solve_turn(context, watch):
    return context.engine.solution(spot_from_table(TURN), watch=watch)


def test_all_pages_with_answers_to_show(window, qtbot):
    LongDrill(window, questions=12, sitting=12).run()
    let_loose(window, None, qtbot)
