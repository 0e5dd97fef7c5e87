"""Runs many hands against each pool, in batches. Importing it loads numba."""

import os
import zlib
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import NamedTuple, TypeVar

import numpy as np

from trainer.play.seating import draw_stacks
from trainer.poker.cards import Floats
from trainer.poker.watch import Progress, Watch
from trainer.pool.advice import Z95
from trainer.pool.dealing import draw_styles
from trainer.pool.hero_plan import HeroPlan, plan_records
from trainer.pool.model import Pool
from trainer.pool.plan_trials import Trial
from trainer.pool.shipped import DEFAULT_POOL, shipped_pools
from trainer.strategies.playbook.price import HANDS_AN_HOUR, Estimate
from trainer.strategies.preflop.cases import Setting
from trainer.strategies.preflop.games import CashGame, shipped_games

BATCH = 9000
T = TypeVar("T")


def plausible_pools() -> tuple[Pool, ...]:
    """The default one comes first."""
    return tuple(sorted(shipped_pools().values(), key=lambda pool: pool.name != DEFAULT_POOL))


def fresh_seed() -> int:
    return int(np.random.default_rng().integers(2**63))


def cautious(values: Floats, axis: int = 0) -> Floats:
    """Halfway between the mean over the pools and the worst of them: a play must hold in all."""
    return (values.mean(axis) + values.min(axis)) / 2


class Comparison(NamedTuple):
    rates: list[Estimate]  # of each plan, in dollars an hour
    leads: list[Estimate]  # of the first plan over each


@dataclass(frozen=True, slots=True, kw_only=True)
class CardRoom:
    """Where plans are tried. Runs with different labels, or seeds, share no hands."""

    game: CashGame = field(default_factory=lambda: shipped_games()[0])
    pools: tuple[Pool, ...] = field(default_factory=plausible_pools)
    equal_stacks: bool = False  # else the others' are spread as in `simulate`
    seed: int = 0
    threads: int | None = None
    watch: Watch = field(default_factory=Watch)

    def in_setting(self, setting: Setting) -> "CardRoom":
        stack, straddle = (amount * self.game.big_blind for amount in setting.value)
        game = replace(
            self.game, stack=stack, straddle=straddle, open_size=max(self.game.open_size, 2 * straddle)
        )
        return replace(self, game=game, equal_stacks=True)

    def trial(self, label: str, pool: Pool, first: int, count: int) -> Trial:
        dice = np.random.default_rng([self.seed, zlib.crc32(f"{label} {pool.name}".encode()), first])
        game, shape = self.game, (count, self.game.players)
        stacks = np.full(shape, float(game.stack)) if self.equal_stacks else draw_stacks(game, shape, dice)
        heroes = (first + np.arange(count)) % game.players
        stacks[np.arange(count), heroes] = game.stack
        return Trial(
            pool, game, stacks, draw_styles(pool, shape, dice), heroes, int(dice.integers(2**63)), game.chip
        )

    def run(
        self, label: str, pool: Pool, hands: int, work: Callable[[Trial], T], batch: int = BATCH
    ) -> Iterator[T]:
        """Each batch's result, in order."""
        threads, firsts = self.threads or os.cpu_count() or 1, iter(range(0, hands, batch))
        with ThreadPoolExecutor(threads) as workers:
            while turn := list(islice(firsts, threads)):
                share = (self.pools.index(pool) + turn[0] / hands) / len(self.pools)
                self.watch.report(Progress(text=f"{label}, against the pool '{pool.name}'", fraction=share))
                yield from workers.map(
                    lambda first: work(self.trial(label, pool, first, min(batch, hands - first))), turn
                )

    def compare(self, label: str, pool: Pool, hands: int, plans: Sequence[HeroPlan]) -> Comparison:
        """On the same hands, so that a lead has a smaller margin than a rate."""
        records = [plan_records(plan) for plan in plans]

        def sums(trial: Trial) -> Floats:
            won = trial.compare(records)
            both = np.array([won, won[:, :1] - won])
            return np.array([both.sum(axis=1), (both**2).sum(axis=1)])

        mean, square = np.sum(list(self.run(label, pool, hands, sums)), axis=0) / hands
        margin = Z95 * np.sqrt(np.maximum(square - mean**2, 0) / max(hands - 1, 1))
        hourly = zip((HANDS_AN_HOUR * mean).tolist(), (HANDS_AN_HOUR * margin).tolist(), strict=True)
        return Comparison(*(list(map(Estimate, *each)) for each in hourly))
