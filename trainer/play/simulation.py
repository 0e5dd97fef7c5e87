"""Many hands of a cash game, with no window, and what one player wins in them. Importing it loads numba."""

import math
import os
import time
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from trainer.play.seating import draw_stacks
from trainer.poker.errors import InputError
from trainer.poker.watch import Progress, Watch
from trainer.pool.advice import Z95
from trainer.pool.dealing import DealtHands, deal_hands, draw_styles
from trainer.pool.hero_plan import HeroPlan
from trainer.pool.model import Pool
from trainer.strategies.preflop.games import CashGame

BATCH, MOST_HANDS = 1000, 10**9
_MOST_THREADS = 8  # each holds a batch or two


class Batch(NamedTuple):
    dealt: DealtHands
    heroes: NDArray[np.int64]  # [hand]: the hero's seat


class WinRate(NamedTuple):
    """The hero's, against this model."""

    hands: int
    seconds: float  # without compiling
    bb_per_100: float
    margin: float  # at 95%


def deal_batch(game: CashGame, pool: Pool, plan: HeroPlan, seed: int, first: int, count: int) -> Batch:
    """Every hand has new opponents and stacks. The hero has the game's stack, and moves a seat each hand."""
    dice, shape = np.random.default_rng([seed, first]), (count, game.players)
    stacks, styles = draw_stacks(game, shape, dice), draw_styles(pool, shape, dice)
    heroes = (first + np.arange(count)) % game.players
    stacks[np.arange(count), heroes] = game.stack
    key = int(dice.integers(2**63))
    dealt = deal_hands(pool, game, stacks, styles, key, heroes=heroes, plan=plan, chip=game.chip)
    return Batch(dealt, heroes)


def simulate(
    game: CashGame,
    pool: Pool,
    hands: int,
    plan: HeroPlan = (),
    *,
    seed: int | None = None,
    threads: int | None = None,
    on_batch: Callable[[Batch], object] | None = None,
    watch: Watch | None = None,
) -> WinRate:
    """With no plan, the hero is one more of the pool. A seed gives the same cards to any plan."""
    if not 1 <= hands <= MOST_HANDS:
        raise InputError(f"the number of hands must be from 1 to {MOST_HANDS:,}, not {hands:,}", "hands")
    seed = int(np.random.default_rng().integers(2**63)) if seed is None else seed
    deal, watch = partial(deal_batch, game, pool, plan, seed), watch or Watch()
    deal(0, 1)  # loads the kernels
    started, done, total, squares = time.perf_counter(), 0, 0.0, 0.0
    for batch in _batches(deal, hands, min(threads or os.cpu_count() or 1, _MOST_THREADS)):
        won = batch.dealt.won[np.arange(len(batch.heroes)), batch.heroes] / game.big_blind
        done, total, squares = done + len(won), total + won.sum(), squares + (won**2).sum()
        if on_batch:
            on_batch(batch)
        watch.report(Progress(text=f"Played {done:,} of {hands:,} hands", fraction=done / hands))
    # One hand shows no spread, so the stack stands in for it.
    variance = (squares - total**2 / hands) / (hands - 1) if hands > 1 else (game.stack / game.big_blind) ** 2
    margin = 100 * Z95 * math.sqrt(max(variance, 0) / hands)
    return WinRate(hands, time.perf_counter() - started, float(100 * total / hands), margin)


def _batches(deal: Callable[[int, int], Batch], hands: int, threads: int) -> Iterator[Batch]:
    """In order, and only a few ahead of their reader."""
    ahead: deque[Future[Batch]] = deque()
    with ThreadPoolExecutor(threads) as workers:
        for first in range(0, hands, BATCH):
            ahead.append(workers.submit(deal, first, min(BATCH, hands - first)))
            if len(ahead) > threads:
                yield ahead.popleft().result()
        while ahead:
            yield ahead.popleft().result()
