"""The three-player solver: `python -m tests.benchmarks.three_way speed SPOT...`, or `buckets [BOARD...]`

`speed` solves each spot to 0.3% in a process of its own. With `--against CHECKOUT SPOT`, times are also given
in multiples of what that checkout's heads-up solver takes on its spot, in the same run.

`buckets` solves one small flop tree twice: with every river hand by hand, and as a lean flop is solved.
"""

import argparse
import json
import os
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np

from tests.benchmarks.lean_accuracy import street_swing
from tests.benchmarks.solver_scaling import alone, peak_bytes
from tests.solver.multiway.spots import WIDE, menu, spot
from trainer.engine.multiway.engine import MultiwayEngine
from trainer.formats.multiway_file import parse_multiway
from trainer.poker.multiway.situation import MultiwaySituation


def timed_solve(path):
    start = MultiwaySituation.after(parse_multiway(path.read_text("utf-8")))
    return MultiwayEngine().solution(start).report, peak_bytes()


def heads_up_seconds(checkout, path):
    words = [sys.executable, "-P", "-m", "trainer", "solve", str(path), "--fresh", "--json"]
    ran = subprocess.run(
        words, env=os.environ | {"PYTHONPATH": str(checkout)}, capture_output=True, check=True
    )
    return json.loads(ran.stdout)["seconds"]


def speed(paths, against):
    unit = heads_up_seconds(*against) if against else None
    if unit:
        print(f"{against[1].stem}, heads-up: {unit:.2f} s", flush=True)
    for path in paths:
        report, peak = alone(timed_solve, Path(path))
        ratio = f" = {report.seconds / unit:.2f}x" if unit else ""
        print(
            f"{Path(path).stem:<8} {report.seconds:6.2f} s{ratio}, {report.iterations} iterations,"
            f" {report.exploitability:.3f}%, peak {peak / 1e6:.0f} MB",
            flush=True,
        )


def buckets(board, accuracy):
    menus = menu("flop", ["50%"]) + menu("turn", ["67%"]) + menu("river", ["67%"])
    exact = spot(board, pot=30, stacks=(190, 190, 190), ranges=WIDE, top="donk = false", menus=menus)
    streets = [
        MultiwayEngine().solution(MultiwaySituation.after(each), accuracy=accuracy)
        for each in (exact, replace(exact, lookahead="lean"))
    ]
    full, lean = ([street.at(at.line) for at in street.start.decisions()] for street in streets)
    chances, errors, losses = [each.chance for each in full], [], []
    for own, other in zip(full, lean, strict=True):
        share, pot = own.share(own.player), own.situation.pot
        gaps = np.abs(own.action_ev - other.action_ev)[bool(own.situation.to_call) :]  # a fold is 0 in both
        errors.append(gaps.mean(axis=0) @ share / pot)
        losses.append(((own.strategy - other.strategy) * own.action_ev).sum(axis=0) @ share / pot)
    big, small = (street.report for street in streets)
    print(
        f"{board}: {street_swing(full, lean):.2%} of answers swing;"
        f" action EVs are off by {np.average(errors, weights=chances):.2%} of the pot,"
        f" the ranges' by at most {np.abs(np.subtract(big.ev, small.ev)).max() / exact.pot:.2%};"
        f" its strategy loses {np.average(losses, weights=chances):.3%} a decision;"
        f" {big.memory_bytes / small.memory_bytes:.1f}x less memory,"
        f" {big.seconds / small.seconds:.1f}x faster",
        flush=True,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=("speed", "buckets"))
    parser.add_argument("cases", nargs="*")
    parser.add_argument("--against", nargs=2, type=Path, metavar=("CHECKOUT", "SPOT"))
    parser.add_argument("--accuracy", type=float, default=0.3, help="of `buckets`")
    arguments = parser.parse_args()
    if arguments.what == "speed":
        speed(arguments.cases, arguments.against)
    for board in (arguments.cases or ["Kd 8d 4h"]) if arguments.what == "buckets" else ():
        buckets(board, arguments.accuracy)


if __name__ == "__main__":
    main()
