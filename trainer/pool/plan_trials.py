"""Tries plans out on whole hands, all on the same cards and dice. Importing it loads numba."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import prod
from typing import Any

import numpy as np
from numpy.typing import NDArray

from trainer.poker.cards import COMBO_COUNT, Floats
from trainer.poker.played.hand import Seated
from trainer.poker.played.stakes import Stakes
from trainer.poker.ranges import CELL_COMBOS, CELL_OF_COMBO
from trainer.pool.dealing import DealtHands, check_seating, deal_hands
from trainer.pool.hero_plan import HeroPlan, plan_records
from trainer.pool.layout import FACTS, TABLE, UNIT, Fact
from trainer.pool.model import Pool
from trainer.pool.tracing import Records, deal_of, policy_of, start_of

# Suits are alike before the flop, so a third of the offsuit combos stand for the rest.
_TRIED = np.concatenate([combos[:: max(len(combos) // 4, 1)] for combos in CELL_COMBOS]).astype(np.int64)


@dataclass(frozen=True, slots=True, eq=False)
class Trial:
    """The hands that `deal_hands` would deal, given the same. Results are in chips."""

    pool: Pool
    stakes: Stakes
    stacks: Floats  # [hand, seat]
    styles: NDArray[np.int64]  # [hand, seat]
    heroes: NDArray[np.int64]  # [hand]
    seed: int
    chip: float | None = None

    def __post_init__(self) -> None:
        check_seating(self.stakes, self.stacks, self.styles, self.heroes)
        if not ((self.heroes >= 0) & (self.heroes < self.stakes.players)).all():
            raise ValueError("every hand needs a hero in one of its seats")

    def dealt(self, plan: HeroPlan) -> DealtHands:
        seating = self.stacks, self.styles
        return deal_hands(
            self.pool, self.stakes, *seating, self.seed, heroes=self.heroes, plan=plan, chip=self.chip
        )

    def compare(self, plans: Sequence[Records]) -> Floats:
        """[hand, plan]: what the hero wins. It is quickest where the others seldom differ from the first."""
        from trainer.pool.plan_kernels.comparing import compare_plans

        won, ends = np.full((len(self.heroes), len(plans)), -1.0), np.cumsum([0, *map(len, plans)])
        compare_plans(*self._arguments(2), np.concatenate(plans, dtype=plans[0].dtype), ends, won)
        return won / UNIT

    def option_gains(
        self,
        plan: HeroPlan,
        options: Sequence[HeroPlan],
        axes: Mapping[Fact, Sequence[float]],
        wandering: float,
    ) -> Floats:
        """[*axes, option]: over all decisions after the flop, what each option wins over the first.

        `options` are those with no bet faced, and as many against one. Each axis cuts a fact at its edges.
        """
        from trainer.pool.plan_kernels.comparing import try_options

        shape = [len(cuts) + 1 for cuts in axes.values()]
        edges, strides = np.full((FACTS, max(shape)), np.inf), np.zeros(FACTS, np.int64)
        for at, (fact, cuts) in enumerate(axes.items()):
            edges[fact, : len(cuts)], strides[fact] = cuts, prod(shape[at + 1 :])
        tried = plan_records([*options[0], *options[1]]).reshape(2, -1)
        gains = np.zeros((prod(shape), tried.shape[1]))
        try_options(*self._arguments(2), plan_records(plan), tried, edges, strides, float(wandering), gains)
        return gains.reshape(*shape, -1) / UNIT

    def starting_hands(
        self, plan: HeroPlan, raises: HeroPlan, cases: HeroPlan, kept: Floats
    ) -> tuple[Floats, Floats]:
        """How often each case came up; and `[case, 3, cell]`, times valued and what a call and a raise won.

        The table must have nine players or ten. See `value_hands`.
        """
        from trainer.pool.plan_kernels.starting_hands import HANDS, MOST_HANDS, value_hands

        if self.stakes.players < 9 or len(kept) != len(cases):
            raise ValueError("starting hands are valued at a full table, with a share to keep for each case")
        met, sums = np.zeros(len(cases)), np.zeros((len(cases), 3, COMBO_COUNT))
        plans = plan_records(plan), plan_records(raises), plan_records(cases)
        value_hands(*self._arguments(MOST_HANDS + 3), *plans, kept, _TRIED, np.zeros(1, HANDS), met, sums)
        by_cell = np.zeros((len(CELL_COMBOS), len(cases), 3))
        np.add.at(by_cell, CELL_OF_COMBO[_TRIED], np.moveaxis(sums[..., _TRIED], -1, 0))
        return met, np.moveaxis(by_cell, 0, -1) / np.array([1, UNIT, UNIT])[:, None]

    def _arguments(self, tables: int) -> tuple[Any, Any, Any, Any, Any, Any, Any]:
        hand = self.stakes.new_hand([Seated("", 1.0)] * self.stakes.players)
        starts = start_of(hand, self.chip).repeat(len(self.heroes))
        starts["stacks"][:, : self.stakes.players] = np.rint(self.stacks * UNIT)
        key = np.random.SeedSequence(self.seed).generate_state(1, np.uint64)[0]
        policy = policy_of(self.pool, self.stakes.rake)
        return starts, self.styles, self.heroes, policy, key, np.zeros(tables, TABLE), deal_of(())
