"""Iterates a three-player game until it is accurate enough, measuring it as seldom as will do."""

import math
import time
from dataclasses import replace
from functools import cache

import numpy as np

from trainer.poker.actions import Line
from trainer.poker.cards import Floats, parse_cards
from trainer.poker.errors import InputError
from trainer.poker.multiway.situation import MultiwaySituation
from trainer.poker.multiway.spot import Contender, MultiwaySpot, StreetMenu
from trainer.poker.ranges import CELL_OF_COMBO, Range
from trainer.poker.sizes import ALL_IN
from trainer.solver.blas import skip_blas_probe
from trainer.solver.multiway.compiling import MULTIWAY_KERNELS
from trainer.solver.multiway.game import ThreeWayGame
from trainer.solver.multiway.memory import estimate_three, refuse_if_too_large
from trainer.solver.multiway.reading import street_solution
from trainer.solver.multiway.solution import MultiwayReport, MultiwaySolution
from trainer.solver.watch import DEFAULT_ACCURACY, MOST_ITERATIONS, Progress, Watch

FIRST_MEASURE, FIRST_FLOP_MEASURE = 30, 54  # with bucketed rivers, one costs as much as eight iterations
ROUGH = 3.0  # percent of the pot: reached before the later of those
FALL = 1.7  # exploitability falls about as this power of the iterations


class SolvedThree:
    """A game solved from the start of a street. It keeps its tables, to read streets from, until closed."""

    def __init__(
        self,
        start: MultiwaySituation,
        reach: Floats | None = None,
        accuracy: float = DEFAULT_ACCURACY,
        *,
        threads: int | None = None,
        watch: Watch | None = None,
    ) -> None:
        """`reach` is [player, combo], and the starting ranges unless it is given."""
        if not 0 < accuracy < math.inf:
            raise InputError(f"the accuracy must be a percentage above zero, got {accuracy}", "accuracy")
        watch = watch or Watch()
        if not MULTIWAY_KERNELS.is_compiled():  # a refusal should not wait for the compiler
            refuse_if_too_large(start, estimate_three(start, threads))
            watch.report(
                Progress(text="Preparing the three-player solver; the first time, this takes a minute")
            )
        warm_up_three()
        watch.report(Progress(text="Building the tree", fraction=0.0))
        self._began = time.perf_counter()
        self._game = ThreeWayGame(start, start.spot.weights(start.board) if reach is None else reach, threads)
        try:
            self.report = _converge(self._game, accuracy, watch)
        except BaseException:
            self.close()
            raise

    def __enter__(self) -> "SolvedThree":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def read(self, line: Line | None = None) -> MultiwaySolution:
        """The street that the line opens: the first, unless the look-ahead is full."""
        solution = street_solution(self._game, self.report, self._game.start.line if line is None else line)
        if not self.report.seconds:
            self.report = replace(self.report, seconds=time.perf_counter() - self._began)
        return replace(solution, report=self.report)

    def close(self) -> None:
        self._game.close()


def _converge(game: ThreeWayGame, accuracy: float, watch: Watch) -> MultiwayReport:
    curve: tuple[tuple[int, float], ...] = ()
    due = FIRST_FLOP_MEASURE if game.tree.bucketed and accuracy < ROUGH else FIRST_MEASURE
    expected, fraction = 110.0, 0.0
    while True:
        game.step()
        done = game.iterations
        last = watch.stopped or done >= MOST_ITERATIONS
        if last or done >= due:
            ev, gains = game.measure()
            gains *= 100 / game.start.pot
            curve += ((done, float(gains.mean())),)
            last = last or curve[-1][1] <= accuracy
            expected = done * (curve[-1][1] / accuracy) ** (1 / FALL)
            due = math.ceil(min(max(expected, 1.07 * done), 2.6 * done))
        fraction = 1.0 if last else max(fraction, min(done / min(expected, MOST_ITERATIONS), 0.99))
        measured = f", {curve[-1][1]:.2f}% of the pot from equilibrium" if curve else ""
        watch.report(
            Progress(text=f"Iteration {done}{measured}", fraction=fraction, iteration=done, curve=curve)
        )
        if last:
            return MultiwayReport(
                iterations=done,
                seconds=0.0,
                memory_bytes=game.memory_bytes,
                exploitability=curve[-1][1],
                gains=tuple(gains.tolist()),
                ev=tuple(ev.tolist()),
                approximate=game.tree.approximate,
            )


@cache
def warm_up_three() -> None:
    """Compiles every kernel, or loads it from the last time."""
    skip_blas_probe()
    aces = Range(np.where(CELL_OF_COMBO < 27, 1.0, 0.0))
    players = tuple(Contender(name, aces, 1) for name in "ABC")
    checked, shoved = StreetMenu(bets=()), StreetMenu(bets=(ALL_IN,))
    spot = MultiwaySpot(board=parse_cards("2c 3c 4c"), pot=1, players=players, flop=checked, turn=shoved)
    with ThreeWayGame(MultiwaySituation.after(spot), spot.weights(), threads=1) as game:
        game.step()
        game.measure()
    MULTIWAY_KERNELS.note_compiled()
