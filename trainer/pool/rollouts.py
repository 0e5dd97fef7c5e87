"""What each action is worth against one pool. Importing it loads numba."""

import itertools
from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from trainer.poker.actions import Action, Move
from trainer.poker.cards import COMBO_COUNT, Floats
from trainer.poker.played.hand import PlayedHand, Round
from trainer.poker.played.payouts import payout
from trainer.poker.played.table import TableState
from trainer.poker.spot import Rake
from trainer.poker.strength import card_bits
from trainer.pool.advice import ActionValues
from trainer.pool.hero_plan import HeroPlan, plan_records
from trainer.pool.kernels.playing import roll_out
from trainer.pool.kernels.showdown import count_outcomes
from trainer.pool.layout import CELLS, OPTIONS, SEATS, STYLES, UNIT
from trainer.pool.look_ahead import LookAhead
from trainer.pool.model import Pool
from trainer.pool.ranges import Beliefs, RangeTracker
from trainer.pool.tracing import Records, deal_of, policy_of, total_of

CHUNK, CHUNKS = 500, 4  # deals in one task, and tasks in one batch
_LOOKS = {Round.PREFLOP: 3, Round.FLOP: 2, Round.TURN: 1.5, Round.RIVER: 1}  # times those of an effort
_HERO = 1  # the hero's strength in an outcome; an opponent's is 0, 1 or 2


class Effort(NamedTuple):
    error: float = 0.02  # stop once differences from the best action have this standard error, in pots
    most_deals: int = 40_000
    looks: int = 2  # batches spent on looking ahead on a river; with none, the plan is followed as it is
    least_deals: int = 8000


USUAL_EFFORT, QUICK_EFFORT = Effort(), Effort(0.04, 6000, 1, 2000)


class Rollouts:
    """For the player to act in a hand. `root` is the kernels' twin of its table."""

    def __init__(
        self,
        hand: PlayedHand,
        table: TableState,
        root: Records,
        pool: Pool,
        beliefs: Beliefs | None,
        rake: Rake,
        plan: HeroPlan,
    ) -> None:
        self._hand, self._table, self._root, self._rake = hand, table, root, rake
        self._ranges = RangeTracker(hand, pool, beliefs).opponents(table.actor, table.left)
        sums = np.zeros((SEATS, STYLES * COMBO_COUNT))
        for player, weights in self._ranges.items():
            sums[player] = weights.cumsum()
        self._deal = deal_of(hand.board)
        self._deal["combos"][0, table.actor] = hand.combo(table.actor)
        self._deal["styles"][0, table.actor] = pool.shares.argmax()
        self.ahead: LookAhead | None = None  # once `values` has looked
        self._shared = policy_of(pool, rake), plan_records(plan), sums

    def values(
        self,
        actions: Sequence[Action],
        effort: Effort,
        seed: np.random.SeedSequence,
        workers: Executor,
        report: Callable[[float], None],
        start: LookAhead | None = None,
    ) -> ActionValues:
        """The workers do not change the result. `report` gets the share done, and may raise to cancel.

        `start` is what looking ahead found for the same actions in another pool, and saves most of that work.
        """
        ev, covariance = np.zeros(len(actions)), np.zeros((len(actions),) * 2)
        outcomes, table, rolled = self._outcomes(), self._table, []
        for at, action in enumerate(actions):
            after = table.play(table.act(action))
            if action.move is not Move.FOLD and after.over and outcomes:
                stack = sum(
                    chance * payout(after, shown, rake=self._rake).stacks[table.actor]
                    for chance, shown in outcomes
                )
                ev[at] = stack - table.behind[table.actor]
            elif action.move is not Move.FOLD:
                rolled.append(at)
        equity = sum(chance * _share(list(shown.values())) for chance, shown in outcomes)
        if not rolled:
            return ActionValues(ev, covariance, equity, 0)
        totals = np.array([total_of(actions[at]) for at in rolled], np.int64)
        self.ahead = ahead = LookAhead(len(rolled), start)
        changes, dice = ahead.changes, np.random.default_rng(seed)
        looks = effort.looks if start else int(effort.looks * _LOOKS[table.round])
        for look in range(looks):
            report(0.4 * look / looks)
            ahead.improve(self._batch(totals, changes, dice, workers, looking=True))
        samples = np.zeros((0, len(rolled) + 1))
        while True:  # on fresh deals, so that nothing which looking ahead found by luck is counted
            samples = np.concatenate([samples, *self._batch(totals, changes, dice, workers, looking=False)])
            ev[rolled] = samples[:, :-1].mean(axis=0) / UNIT
            covariance[np.ix_(rolled, rolled)] = np.cov(samples[:, :-1].T / UNIT) / len(samples)
            found = ActionValues(ev, covariance, equity if outcomes else samples[:, -1].mean(), len(samples))
            needed = (
                len(samples) * (found.errors_from(int(ev.argmax())).max() / (effort.error * table.pot)) ** 2
            )
            needed = min(max(needed, effort.least_deals), effort.most_deals)
            if len(samples) >= needed:
                return found
            report(0.4 + 0.6 * len(samples) / needed)

    def _outcomes(self) -> list[tuple[float, dict[int, int]]]:
        """The exact chance of each order of the hands at a showdown; none where counting costs too much."""
        hand, hero = self._hand, self._table.actor
        if not hand.board or len(self._ranges) > 2:
            return []
        ranges = np.array([weights.sum(axis=0) for weights in self._ranges.values()])
        counts = count_outcomes(card_bits(hand.players[hero].cards), card_bits(hand.board), ranges).clip(0)
        return [
            (
                counts[(*fates, 0)[:2]] / counts.sum(),
                {hero: _HERO, **dict(zip(self._ranges, fates, strict=True))},
            )
            for fates in itertools.product(range(3), repeat=len(ranges))
        ]

    def _batch(
        self,
        totals: NDArray[np.int64],
        changes: NDArray[np.int8],
        dice: np.random.Generator,
        workers: Executor,
        *,
        looking: bool,
    ) -> list[Floats]:
        """Each task's gains if looking ahead, or else its values: see `roll_out`."""

        def run(key: np.uint64) -> Floats:
            values, gains = (
                np.zeros((CHUNK, len(totals) + 1)),
                np.zeros((len(totals) * looking, CELLS, OPTIONS, 3)),
            )
            roll_out(
                self._root.repeat(3), self._deal.copy(), *self._shared, totals, changes, key, values, gains
            )
            return gains if looking else values

        return list(workers.map(run, dice.integers(2**64, size=CHUNKS, dtype=np.uint64)))


def _share(strengths: list[int]) -> float:
    return (max(strengths) == _HERO) / strengths.count(_HERO)
