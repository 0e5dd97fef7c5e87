"""The worth of each action at a table, and its grade. Does not load numba."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from trainer.poker.actions import Action
from trainer.poker.cards import Floats
from trainer.poker.verdict import Verdict, verdict_of

Z95 = 1.96
LARGEST_PREFLOP, LARGEST = 2.0, 1.6  # bets and raises, in pots: real hands say little about any more
LEAST_POT = 5  # big blinds: a loss is measured against at least this much, or no limp could be a small error


@dataclass(frozen=True, slots=True, eq=False)
class ActionValues:
    """Against one pool. An EV is what the player expects from the pot, less what they put in from here on."""

    ev: Floats  # [action], after the rake
    covariance: Floats  # [action, action], of those estimates
    equity: float  # the share of a showdown among all who have not folded
    deals: int  # 0 if everything was counted exactly

    @property
    def margin(self) -> Floats:
        """At 95%. It covers the sampling, and not the model's own errors."""
        return Z95 * np.sqrt(self.covariance.diagonal())

    def errors_from(self, action: int) -> Floats:
        """The standard error of each action's difference from that one."""
        own = self.covariance.diagonal()
        return np.sqrt(np.maximum(own + own[action] - 2 * self.covariance[action], 0))


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Advice:
    """`pools` has the pool that grades first, and then the others that are plausible."""

    actions: tuple[Action, ...]
    supported: tuple[bool, ...]  # not a size beyond those of real hands: such a one is graded, never advised
    pools: Mapping[str, ActionValues]
    pot: float
    big_blind: float

    @property
    def pool(self) -> str:
        return next(iter(self.pools))

    @property
    def ev(self) -> Floats:
        return self.pools[self.pool].ev

    @property
    def margin(self) -> Floats:
        return self.pools[self.pool].margin

    @property
    def equity(self) -> float:
        return self.pools[self.pool].equity

    @property
    def best(self) -> Action:
        return self.actions[self._best_in(self.pool)]

    def loss(self, action: Action, pool: str | None = None) -> float:
        """In chips, against the best action in that pool."""
        pool = pool or self.pool
        ev = self.pools[pool].ev
        return max(float(ev[self._best_in(pool)] - ev[self.actions.index(action)]), 0.0)

    def sound_in(self, action: Action) -> tuple[str, ...]:
        """The pools in which the action's loss is within the margin, or too small to matter."""
        at, sound = self.actions.index(action), []
        for name, values in self.pools.items():
            best = self._best_in(name)
            margin = max(Z95 * values.errors_from(best)[at], values.margin[at], values.margin[best])
            loss = self.loss(action, name)
            if loss <= margin or self._verdict(loss) is Verdict.CORRECT:
                sound.append(name)
        return tuple(sound)

    def grade(self, action: Action) -> Verdict:
        """Wrong only if it is wrong in every pool; and then as wrong as it is in the first."""
        return Verdict.CORRECT if self.sound_in(action) else self._verdict(self.loss(action))

    def _verdict(self, loss: float) -> Verdict:
        return verdict_of(100 * loss / max(self.pot, LEAST_POT * self.big_blind))

    def _best_in(self, pool: str) -> int:
        return int(np.where(self.supported, self.pools[pool].ev, -np.inf).argmax())
