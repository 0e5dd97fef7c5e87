"""How the solver scales with threads and size: `python -m tests.benchmarks.solver_scaling [SPOT...]`"""

import argparse
import multiprocessing
import resource
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from pathlib import Path

from trainer.formats.spot_file import parse_spot, read_spot
from trainer.poker.sizes import parse_size
from trainer.poker.spot import StreetRules
from trainer.solver.memory import estimate_memory
from trainer.solver.sizing import default_threads

TURN = """
board = "Ad Qs 3h 2c"
pot = 55
stack = 975
oop = "99-22,AJs-A2s,K2s+,Q2s+,J2s+,T5s+,95s+,85s+,74s+,64s+,53s+,AJo-A3o,K8o+,Q8o+,J8o+,T8o+,98o"
ip = "22+,A2s+,K2s+,Q3s+,J5s+,T6s+,96s+,86s+,75s+,65s,54s,A4o+,K8o+,Q9o+,J9o+,T8o+,98o"
lookahead = "full"
"""


def alone(function, *arguments):
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(function, *arguments).result()


def peak_bytes():
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)


def timed_iterations(spot, threads):
    """The median of thirty iterations, and the memory that the game adds to the process."""
    from trainer.solver.game import Game
    from trainer.solver.solve import warm_up

    warm_up()
    before, times = peak_bytes(), []
    with Game(spot, threads=threads) as game:
        for _ in range(30):
            start = time.perf_counter()
            game.step()
            times.append(time.perf_counter() - start)
    return sorted(times)[15], peak_bytes() - before


def measured_speedup(spot, threads):
    """Two games take turns, so that a machine whose speed drifts treats both alike."""
    from trainer.solver.game import Game
    from trainer.solver.solve import warm_up

    warm_up()
    with Game(spot, threads=1) as one, Game(spot, threads=threads) as many:
        seconds = {one: 0.0, many: 0.0}
        while seconds[one] < 4:
            for game in seconds:
                start = time.perf_counter()
                game.step()
                seconds[game] += (time.perf_counter() - start) * (game.iterations > 2)
        return seconds[one] / seconds[many]


def print_growth(threads):
    small = parse_spot(TURN)
    menus = [tuple(parse_size(f"{size}%") for size in range(20, 20 + 15 * n, 15)) for n in range(2, 12)]
    larger = [replace(small, turn=rules, river=rules) for rules in (_rules(menu) for menu in menus)]
    large = min(larger, key=lambda spot: abs(estimate_memory(spot) / estimate_memory(small) - 10))
    (time_a, bytes_a), (time_b, bytes_b) = (alone(timed_iterations, spot, threads) for spot in (small, large))
    print(
        f"At {estimate_memory(large) / estimate_memory(small):.1f}x the tree:"
        f" {time_b / time_a:.1f}x the time an iteration, {bytes_b / bytes_a:.1f}x the memory"
    )


def _rules(menu):
    return StreetRules(oop=menu, ip=menu, max_raises=2)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("spots", nargs="*", type=Path, help="default: a deep turn")
    parser.add_argument("--threads", type=int, default=default_threads())
    arguments = parser.parse_args()
    spots = {path.stem: read_spot(path) for path in arguments.spots} or {"deep turn": parse_spot(TURN)}
    for name, spot in spots.items():
        gain = alone(measured_speedup, spot, arguments.threads)
        print(f"{name:<20} {arguments.threads} threads against one: {gain:.2f}x", flush=True)
    print_growth(arguments.threads)


if __name__ == "__main__":
    main()
