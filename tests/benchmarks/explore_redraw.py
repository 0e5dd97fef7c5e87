"""Times Explore's redraws and Build's live equity, on the widest scenario of the library.

    QT_QPA_PLATFORM=offscreen python tests/benchmarks/explore_redraw.py

A move runs from the click to the painted window; an edit, from the new range to the painted widget.
"""

import os
import statistics
import tempfile
import time

from PySide6.QtWidgets import QApplication

from trainer.analysis.walk import Walk
from trainer.poker.flops import all_flops
from trainer.poker.situation import situation_at
from trainer.ui.app.launch import make_application
from trainer.ui.app.window import MainWindow
from trainer.ui.context import Context
from trainer.ui.pages.build.live_advantage import LiveAdvantage


def widest(library):
    solved = (scenario for scenario in library.scenarios if library.flops(scenario.id))
    return max(solved, key=lambda scenario: scenario.oop.size + scenario.ip.size)


def settle(context):
    while context.tasks.busy:
        QApplication.processEvents()
        time.sleep(0.001)
    QApplication.processEvents()


def measure(name, context, steps):
    wall, cpu = [], []
    for step in steps:
        started = time.perf_counter(), time.process_time()
        step()
        settle(context)
        wall.append(1000 * (time.perf_counter() - started[0]))
        cpu.append(1000 * (time.process_time() - started[1]))
    figures = (
        f"{kind} median {statistics.median(ms):.0f}, worst {max(ms):.0f}"
        for kind, ms in (("wall", wall), ("CPU", cpu))
    )
    print(f"{name:22} {len(wall):3} times, ms: {'; '.join(figures)}")


def time_moves(window):
    context, library = window.context, window.context.library
    scenario = widest(library)
    board = library.flops(scenario.id)[0].board
    spot = scenario.spot(board)
    context.navigator.explore(spot, hand=int(spot.range_of(0).combos[-1]))
    page, lines = window.current, list(library.solution(scenario.id, board).nodes)

    def move(line):
        page.explorer.walk = Walk(situation_at(spot), line)
        page.explorer.go_to(len(line))

    for title in ("Hands", "Advantage", "Bets", "Blockers", "Next card"):
        page.tree.tabs.setCurrentWidget(page.tree.panels[title])
        settle(context)
        measure(f"A move, with {title}", context, [lambda line=line: move(line) for line in lines])


def time_edits(context):
    scenario, live = widest(context.library), LiveAdvantage(context.compiler, context.tasks)
    live.resize(520, 240)
    live.show()
    edits = [
        lambda flop=flop: live.show_ranges(flop.board, scenario.oop, scenario.ip)
        for flop in all_flops()[::150]
    ]
    measure("The first edit", context, edits[:1])
    measure("An edit of a flop", context, edits[1:])


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ.setdefault("BLUFFCATCHER_HOME", home)
        application = make_application()
        window = MainWindow(Context())
        window.show()
        time_edits(window.context)
        time_moves(window)
        window.close()
