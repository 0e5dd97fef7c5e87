"""The sums of a live session: whether a draw pays, how far luck swings, the rake, and silent bets."""

import math
from dataclasses import dataclass
from statistics import NormalDist

import numpy as np

from trainer.poker.cards import Floats
from trainer.poker.formulas import equity_needed
from trainer.poker.money import money_text
from trainer.poker.spot import Rake
from trainer.study.counting import hit_chance

HANDS_AN_HOUR = 30
LIVE_RAKE = 0.1
UNSEEN_ON_THE_TURN = 46
_NORMAL = NormalDist()


@dataclass(frozen=True, slots=True, kw_only=True)
class DrawingCall:
    """A turn call with a hand that wins if an out comes, and otherwise gives up."""

    pot: float  # before the bet
    bet: float
    outs: int
    later: float = 0.0  # what the river pays on average, once the draw has come in

    @property
    def chance(self) -> float:
        return hit_chance(self.outs, 1, UNSEEN_ON_THE_TURN)

    @property
    def needed(self) -> float:
        return equity_needed(self.bet, self.pot)

    @property
    def ev(self) -> float:
        return self.chance * (self.pot + self.bet + self.later) - (1 - self.chance) * self.bet

    @property
    def later_needed(self) -> float:
        """What the river must pay for the call to break even."""
        return max(0.0, self.later - self.ev / self.chance)

    @property
    def verdict(self) -> str:
        if self.ev < 0:
            needed = money_text(round(self.later_needed))
            return f"Fold, unless the river will pay {needed} on average when you hit."
        return f"Call: {'pot odds alone' if self.chance >= self.needed else 'your implied odds'} cover it."


@dataclass(frozen=True, slots=True, kw_only=True)
class Trip:
    """Results as a random walk with a drift. The default swing is an assumption: 100 big blinds of $2
    per hundred hands, at thirty hands an hour."""

    hours: float = 20
    hourly: float = 0  # the win rate, after rake and tips
    swing: float = 110  # the standard deviation of one hour
    bankroll: float = 1000

    @property
    def mean(self) -> float:
        return self.hourly * self.hours

    @property
    def spread(self) -> float:
        return self.swing * math.sqrt(self.hours)

    @property
    def chance_down(self) -> float:
        """Of finishing behind, if the money never runs out."""
        return _NORMAL.cdf(-self.mean / self.spread)

    @property
    def chance_broke(self) -> float:
        """Of losing the whole bankroll at some point: the first passage of a Brownian motion."""
        ends_below = _tail((self.bankroll + self.mean) / self.spread)
        reflected = _tail((self.bankroll - self.mean) / self.spread)
        return min(1.0, ends_below + math.exp(-2 * self.hourly * self.bankroll / self.swing**2) * reflected)

    @property
    def hands_to_show(self) -> float:
        """The hands after which the win rate stands two standard deviations clear of zero."""
        return HANDS_AN_HOUR * (2 * self.swing / self.hourly) ** 2 if self.hourly else math.inf

    def result(self, quantile: float) -> float:
        return self.mean + self.spread * _NORMAL.inv_cdf(quantile)

    def paths(self, rng: np.random.Generator, count: int, steps: int = 100) -> Floats:
        """Sample trips from their start to their end. One that loses the bankroll stops there."""
        moves = rng.normal(self.mean / steps, self.spread / math.sqrt(steps), (count, steps))
        totals = np.hstack([np.zeros((count, 1)), moves.cumsum(axis=1)])
        return np.where(np.minimum.accumulate(totals, axis=1) <= -self.bankroll, -self.bankroll, totals)


def house_take(pot: float, cap: float, drop: float) -> float:
    """The rake, and a promotional drop that comes out of every pot."""
    return Rake(rate=LIVE_RAKE, cap=cap).of(pot) + drop


def _tail(deviations: float) -> float:
    return math.erfc(deviations / math.sqrt(2)) / 2
