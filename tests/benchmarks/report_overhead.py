"""A report's time and memory against those of its solves: python -m tests.benchmarks.report_overhead [SPOT]

The report runs in a new process and an empty data folder. So does one solve, of its largest flop.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from trainer import Engine, read_spot
from trainer.analysis.board_lists import parse_boards
from trainer.poker.cards import cards_text
from trainer.solver.memory import estimate_memory

# A four-bet pot solves in under a second, so whatever a report adds to each flop shows.
SMALL_SPOT = """
pot = 130
stack = 110
chip = 1
oop = "TT+,AQs+,A5s,AKo"
ip = "QQ-88,AJs+,KQs,JTs,AKo"
"""


def measured(*words):
    """A command's seconds by the clock, and its peak memory in MB."""
    started = time.perf_counter()
    child = subprocess.Popen([sys.executable, "-m", "trainer", *words], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    assert status == 0
    return time.perf_counter() - started, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("spot", nargs="?", type=Path)
    parser.add_argument("--boards", default="100")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        os.environ["BLUFFCATCHER_HOME"], path = home, arguments.spot or Path(home, "spot.toml")
        if not arguments.spot:
            path.write_text(SMALL_SPOT)
        spots = [read_spot(path, cards_text(flop.board)) for flop in parse_boards(arguments.boards)]
        largest = cards_text(max(spots, key=estimate_memory).board)
        _, one = measured("solve", str(path), "--board", largest, "--fresh")
        seconds, peak = measured("report", str(path), "--boards", arguments.boards)
        engine = Engine.with_saved_solutions()
        solves = sum(engine.solution(spot).report.seconds for spot in spots)
    figures = {"boards": len(spots), "report_s": seconds, "solves_s": solves, "time_ratio": seconds / solves}
    print(
        json.dumps(figures | {"report_mb": peak, "one_solve_mb": one, "memory_ratio": peak / one}, indent=1)
    )


if __name__ == "__main__":
    main()
