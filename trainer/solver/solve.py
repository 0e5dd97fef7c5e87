"""Iterates a game until it is accurate enough, measuring it as seldom as will do."""

import math
from contextlib import closing
from functools import cache

import numpy as np

from trainer.poker.cards import parse_cards
from trainer.poker.errors import InputError
from trainer.poker.ranges import CELL_OF_COMBO, Range
from trainer.poker.spot import Spot
from trainer.solver.blas import skip_blas_probe
from trainer.solver.compiling import is_compiled, note_compiled
from trainer.solver.game import Game
from trainer.solver.memory import check_memory, estimate_memory
from trainer.solver.solution import Solution
from trainer.solver.watch import DEFAULT_ACCURACY, MOST_ITERATIONS, Progress, Watch

Curve = tuple[tuple[int, float], ...]
SMALL_GAME = 3_000_000  # bytes; measuring such a game often costs little, and draws a finer curve
LOPSIDED_ITERATIONS = 100  # at least, for hands that meet too little weight to show in the exploitability


def solve(
    spot: Spot, accuracy: float = DEFAULT_ACCURACY, *, threads: int | None = None, watch: Watch | None = None
) -> Solution:
    """The spot's first street, solved until its exploitability is at most `accuracy` percent of the pot."""
    with solved_game(spot, accuracy, threads=threads, watch=watch) as game:
        return game.read()


def solved_game(
    spot: Spot, accuracy: float = DEFAULT_ACCURACY, *, threads: int | None = None, watch: Watch | None = None
) -> Game:
    """Like `solve`, but hands over the whole game, which the caller must close."""
    if not 0 < accuracy < math.inf:
        raise InputError(f"the accuracy must be a percentage above zero, got {accuracy}", "accuracy")
    watch = watch or Watch()
    if not is_compiled():  # a refusal should not wait for the compiler
        check_memory(spot, estimate_memory(spot, accuracy, threads))
    warm_up(watch)
    watch.report(Progress(text="Building the tree", fraction=0.0))
    game = Game(spot, accuracy, threads=threads, watch=watch)
    try:
        converge(game, accuracy, watch)
    except BaseException:
        game.close()
        raise
    return game


def converge(game: Game, accuracy: float, watch: Watch) -> None:
    """Steps until the accuracy is measured, the watch says stop, or MOST_ITERATIONS have run."""
    curve: Curve = ()
    expected, fraction = 150.0, 0.0
    game.pace()
    with closing(game.head_start(accuracy)) as cheap_iterations:
        for _ in cheap_iterations:
            done, fraction = game.iterations, game.iterations / expected / 2
            watch.report(Progress(text=f"Iteration {done}", fraction=fraction, iteration=done))
            if watch.stopped:
                break
    due, growth = (5, 1.5) if game.memory_bytes < SMALL_GAME else (18, 2.4)
    first_power = 2.0
    if fraction:  # after a head start, the rivers are catching up, and the fall is steeper
        due, growth, first_power = 14, 2.4, 2.6
    due = max(due + game.iterations, LOPSIDED_ITERATIONS * game.lopsided)
    while True:
        game.step()
        done = game.iterations
        last = watch.stopped or done >= MOST_ITERATIONS
        if last or done >= due:
            curve += ((done, game.measure().exploitability),)
            last = last or curve[-1][1] <= accuracy
            expected = _expected_end(curve, accuracy, first_power if len(curve) == 1 else 2.0)
            ahead = expected / done  # a far end is only roughly known, so stop short of it
            due = math.ceil(done * min(max(min(ahead, 1.1 * ahead**0.8), 1.02), growth))
        fraction = 1.0 if last else max(fraction, min(done / min(expected, MOST_ITERATIONS), 0.99))
        measured = f", {curve[-1][1]:.2f}% of the pot from equilibrium" if curve else ""
        watch.report(
            Progress(text=f"Iteration {done}{measured}", fraction=fraction, iteration=done, curve=curve)
        )
        if last:
            return


def _expected_end(curve: Curve, accuracy: float, usual: float) -> float:
    """Exploitability falls as a power of the iterations: the usual one, or as lately measured.

    Early on, a slow stretch is mostly a passing bump.
    """
    (then, before), (now, latest) = curve[max(len(curve) - 2, 0)], curve[-1]
    if latest <= accuracy:
        return now
    power = usual
    if now > 1.2 * then:
        power = min(max(math.log(before / latest) / math.log(now / then), 1.0 if now > 400 else 1.9), 2.2)
    return now * (latest / accuracy) ** (1 / power)


def warm_up(watch: Watch | None = None) -> None:
    """Compiles every kernel, or loads it from the last time."""
    if not _run_every_kernel.cache_info().currsize and watch is not None:
        watch.report(Progress(text="Preparing the solver; the first time, this takes some twenty seconds"))
    _run_every_kernel()


@cache
def _run_every_kernel() -> None:
    skip_blas_probe()
    hands = Range(np.isin(CELL_OF_COMBO, (0, 14, 28)).astype(np.float64))  # aces, kings and queens
    spot = Spot(board=parse_cards("2c 3c 4c 5c"), pot=1, stack=1, oop=hands, ip=hands, lookahead="full")
    with Game(spot, threads=1, half=True) as game:
        list(game.head_start(DEFAULT_ACCURACY))
        for _ in range(3):  # by then, the average has been rescaled
            game.step()
        game.read()
    note_compiled()
