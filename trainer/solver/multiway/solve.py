"""Iterates a three-player game until it is accurate enough, measuring it as seldom as will do."""

import math
import time
from functools import cache

from trainer.poker.actions import Line
from trainer.poker.cards import Floats
from trainer.poker.errors import InputError
from trainer.poker.multiway.situation import MultiwaySituation
from trainer.solver.multiway.game import ThreeWayGame
from trainer.solver.multiway.reading import read_street
from trainer.solver.multiway.solution import MultiwayReport, MultiwaySolution
from trainer.solver.watch import DEFAULT_ACCURACY, MOST_ITERATIONS, Progress, Watch

FIRST_MEASURE = 30


def converge_three(game: ThreeWayGame, accuracy: float, watch: Watch) -> MultiwayReport:
    curve: tuple[tuple[int, float], ...] = ()
    due, expected, fraction, began = FIRST_MEASURE, 150.0, 0.0, time.perf_counter()
    while True:
        game.step()
        done = game.iterations
        last = watch.stopped or done >= MOST_ITERATIONS
        if last or done >= due:
            ev, gains = game.measure()
            gains *= 100 / game.start.pot
            curve += ((done, float(gains.mean())),)
            print(curve[-1], gains, time.process_time(), flush=True)
            last = last or curve[-1][1] <= accuracy
            expected = done * (curve[-1][1] / accuracy) ** (1 / 1.7)
            due = math.ceil(min(max(expected, 1.06 * done), 2.2 * done))
        if last:
            return MultiwayReport(iterations=done, seconds=time.perf_counter() - began, memory_bytes=game.memory_bytes, exploitability=curve[-1][1], gains=tuple(gains.tolist()), ev=tuple(ev.tolist()), approximate=game.tree.approximate)
