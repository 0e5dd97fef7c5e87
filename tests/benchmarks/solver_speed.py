"""Times the solver: `python -m tests.benchmarks.solver_speed [--earlier FOLDER] [--peer COMMAND] SPOT...`

A spot is a file, a name from solver_spots.py, `tuning` or `held-out`. Each solver takes its turn on each
spot, in a process of its own, so that its peak memory is its own. Times run from the parsed spot to the
finished solution, and leave out compiling. A solve of under a second is the median of three.

The peer's command gets the accuracy as its argument, and the spot on standard input (see `describe`). It
prints one JSON object with `seconds`, `iterations` and `memory_bytes`.
"""

import argparse
import json
import os
import shlex
import subprocess
import sys
from pathlib import Path

from tests.benchmarks.solver_spots import HELD_OUT, TUNING
from trainer.formats.spot_file import parse_spot
from trainer.poker.actions import Move, Player
from trainer.poker.betting import Phase
from trainer.poker.cards import card_text, combo_text
from trainer.solver.sizing import default_threads
from trainer.solver.tree import build_tree

# It uses only what the first release has.
SOLVE = """
import json, resource, sys
from trainer.formats.spot_file import parse_spot
from trainer.solver.solve import solve
spot, accuracy, threads, reports = parse_spot(sys.stdin.read()), float(sys.argv[1]), int(sys.argv[2]), []
while len(reports) < 3 and not (reports and reports[0].seconds > 1):
    reports.append(solve(spot, accuracy, threads=threads).report)
    if len(reports) == 1:
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
report = sorted(reports, key=lambda each: each.seconds)[len(reports) // 2]
print(json.dumps(dict(seconds=report.seconds, iterations=report.iterations, memory_bytes=peak)))
"""


def describe(spot):
    """Lines: the board; pot, stack, rake and cap; both ranges; each decision's actions, depth first."""
    ranges = [spot.range_of(player) for player in Player]
    return "\n".join(
        [
            "".join(map(card_text, spot.board)),
            f"{spot.pot} {spot.stack} {spot.rake.rate} {min(spot.rake.cap, 1e9)}",
            *(",".join(f"{combo_text(hand)}:{own.weights[hand]}" for hand in own.combos) for own in ranges),
            *decisions(spot, tree := build_tree(spot), tree.root),
        ]
    )


def decisions(spot, subtree, node):
    if node.at.phase is Phase.DEAL:
        later = subtree.following[node.number]
        yield from decisions(spot, later, later.root)
    elif node.at.phase is Phase.ACT:
        yield " ".join(action_code(action, spot.stack - node.at.settled) for action in node.actions)
        for child in node.children:
            yield from decisions(spot, subtree, child)


def action_code(action, all_in):
    letter = "x" if action.move is Move.CHECK else str(action)[0]
    return f"{'a' if action.amount == all_in else letter}{action.amount:g}" if action.aggressive else letter


def ours(folder, text, accuracy, threads):
    command, environment = (
        [sys.executable, "-c", SOLVE, str(accuracy), str(threads)],
        {"PYTHONPATH": str(folder)},
    )
    return json.loads(
        subprocess.check_output(command, input=text, text=True, cwd=folder, env=os.environ | environment)
    )


def peers(command, text, accuracy):
    given = describe(parse_spot(text))
    return json.loads(subprocess.check_output([*shlex.split(command), str(accuracy)], input=given, text=True))


def spots_named(names):
    sets, known = {"tuning": TUNING, "held-out": HELD_OUT}, TUNING | HELD_OUT
    for name in names:
        if name in sets:
            yield from sets[name].items()
        else:
            yield (name, known[name]) if name in known else (Path(name).stem, Path(name).read_text("utf-8"))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("spots", nargs="+")
    parser.add_argument("--accuracy", type=float, nargs="+", default=[0.3, 0.1])
    parser.add_argument("--threads", type=int, default=default_threads())
    parser.add_argument("--earlier", type=Path, help="the folder of another version")
    parser.add_argument("--peer", help="the command of another solver")
    given, here = parser.parse_args(), Path(__file__).parents[2]
    for name, text in spots_named(given.spots):
        for accuracy in given.accuracy:
            found = {"ours": ours(here, text, accuracy, given.threads)}
            if given.earlier:
                found["earlier"] = ours(given.earlier, text, accuracy, given.threads)
            if given.peer:
                found["peer"] = peers(given.peer, text, accuracy)
            for who, each in found.items():
                print(
                    f"{name:<20} {accuracy}% {who:<10} {each['seconds']:7.2f} s"
                    f" {each['seconds'] / found['ours']['seconds']:6.2f}x"
                    f" {each['iterations']:5} iterations {each['memory_bytes'] / 1e6:5.0f} MB",
                    flush=True,
                )


if __name__ == "__main__":
    main()
