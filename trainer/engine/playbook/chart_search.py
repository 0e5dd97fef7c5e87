"""Smooths the table of worths into a few charts with no holes, and a few exceptions to them."""

from collections.abc import Sequence
from itertools import permutations, product
from typing import NamedTuple

import numpy as np

from trainer.engine.playbook.staircase import best_staircase
from trainer.engine.playbook.trials import cautious
from trainer.poker.actions import Move
from trainer.poker.cards import COMBO_COUNT, Floats
from trainer.poker.ranges import CELL_COMBOS, CELL_OF_COMBO, Range
from trainer.pool.hero_plan import HeroPlan, HeroRule
from trainer.pool.layout import Fact
from trainer.strategies.playbook.plan import plan_of, raise_rules
from trainer.strategies.playbook.price import HANDS_AN_HOUR
from trainer.strategies.playbook.rules import ChartRule, Playbook
from trainer.strategies.preflop.cases import Case, Occasion, Setting, cases
from trainer.strategies.preflop.chart_groups import GROUPS, ChartGroup
from trainer.strategies.preflop.chart_keys import Facing, Style
from trainer.strategies.preflop.charts import Chart, ChartBook
from trainer.strategies.preflop.families import families
from trainer.strategies.preflop.worth import Worths

EXCEPTION_COST = 0.25  # dollars an hour that one must earn; twice that, if it is for one setting
SHARES = {Setting.USUAL: 0.6, Setting.SHORT: 0.2, Setting.DEEP: 0.15, Setting.STRADDLE: 0.05}  # assumed
BARELY, CLOSE = 0.15, 0.75  # in big blinds
MOVES = (Move.FOLD, Move.CALL, Move.RAISE)
_DEALT = np.array([len(combos) for combos in CELL_COMBOS]) / COMBO_COUNT
_FIRST = [combos[0] for combos in CELL_COMBOS]
_STRAYS = 0.02  # the weight of a hand that the charts never bring to a decision
_ONE_SETTING = {occasion: occasion.setting for occasion in Occasion if occasion.setting}
_HUGE = 1e6


class Smoothed(NamedTuple):
    book: ChartBook
    exceptions: tuple[ChartRule, ...]


def smooth(worths: Worths, big_blind: float, raising: float, *, with_exceptions: bool) -> Smoothed:
    """`raising` is how often the hero raised on the way to the later decisions of the table."""
    search = _Search(worths, big_blind, raising)
    for _ in range(3):
        search.fit_charts()
        search.exceptions = []
        while with_exceptions and search.add_exception():
            pass
    search.fit_charts()
    charts = (
        Chart(key, *(Range((moves == at)[CELL_OF_COMBO].astype(float)) for at in (2, 1)))
        for group, moves in search.charts.items()
        for key in group.keys(Style.LIVE)
    )
    ordered = sorted(search.exceptions, key=lambda one: list(Facing).index(one.facing))
    return Smoothed(ChartBook(charts), tuple(ordered))


def unsmoothed_plan(worths: Worths, pool: str, playbook: Playbook, book: ChartBook) -> HeroPlan:
    """With each hand's best move in each case against this pool: too much for anyone to learn."""
    rules, at = [], worths.pools.index(pool)
    for (place, setting), (number, case) in product(enumerate(Setting), enumerate(cases())):
        if np.isfinite(worths.errors[place, number, at]).all():
            best = _with_fold(worths.ev[place, number, at], case).argmax(axis=0)[CELL_OF_COMBO]
            when = {Fact.STREET: (0.0, 0.0), **setting.spans, **case.spans}
            rules += [HeroRule(MOVES[move], when, best == move) for move in (0, 1)]
            rules += [
                HeroRule(Move.RAISE, {**size.when, **when}, times=size.times, per_caller=size.per_caller)
                for size in raise_rules(playbook.sizes)
                if Fact.AFTER_RAISER not in size.when or when.get(Fact.AFTER_RAISER) != (0, 0)
            ]
    plan = plan_of(playbook, book)
    later = [rule for rule in plan if Fact.STREET in rule.when]
    return (*later, *rules, *plan[len(later) :])


def _with_fold(ev: Floats, case: Case) -> Floats:
    """The moves are the last axis but one. Where checking is free, a fold is a shade worse than it."""
    fold = ev[..., :1, :] - 1e-6 if _group_of(case).free else np.zeros_like(ev[..., :1, :])
    return np.concatenate([fold, ev], axis=-2)


def _leaning(ev: Floats, case: Case) -> Floats:
    """The model's players never notice a habit, so where two moves are close the plainer one is taken.

    That is to fold a hand that barely pays, and only to call a raise. In an unraised pot it is to raise any
    hand that gains by it, unless a limp earns more than twice as much.
    """
    if _group_of(case).free:
        return ev
    fold, call, raised = np.moveaxis(ev - np.array([0, BARELY, BARELY])[:, None], -2, 0)
    if case.facing in (Facing.UNOPENED, Facing.LIMPERS):
        usual = raised.mean(axis=-2, keepdims=True).clip(0)  # over the pools
        return np.stack([fold, call, raised + np.minimum(4 * usual, 2 * CLOSE + usual)], axis=-2)
    return np.stack([fold, call, raised - CLOSE], axis=-2)


def _group_of(case: Case) -> ChartGroup:
    return next(group for group in GROUPS if group.facing is case.facing and group.holds(case.seats[0]))


class _Search:
    """A move is its place in `MOVES`."""

    def __init__(self, worths: Worths, big_blind: float, raising: float) -> None:
        stakes = np.array([big_blind * (setting.value[1] or 1) for setting in Setting])
        shares = np.array([SHARES[setting] for setting in Setting])
        rates = worths.rates.mean(
            axis=2, keepdims=True
        )  # or the pool in which a case is common would settle it
        self._rates = rates * (HANDS_AN_HOUR * stakes * shares)[:, None, None]
        self._ev = np.stack([_with_fold(worths.ev[:, at], case) for at, case in enumerate(cases())], axis=1)
        for at, case in enumerate(cases()):
            self._ev[:, at] = _leaning(self._ev[:, at], case)
        self._groups, self._raising = [_group_of(case) for case in cases()], raising
        self.charts = {group: np.zeros(len(CELL_COMBOS), int) for group in GROUPS}
        self.exceptions: list[ChartRule] = []
        self._within = {
            occasion: np.array([[case.is_within(occasion.spans) for case in cases()]] * len(Setting))
            for occasion in Occasion
        }
        for occasion, own in _ONE_SETTING.items():
            self._within[occasion] = np.array([[setting is own] * len(cases()) for setting in Setting])

    def fit_charts(self) -> None:
        for group in GROUPS:  # in the order of play, since a chart decides which hands reach the later ones
            own = [at for at, each in enumerate(self._groups) if each is group]
            played = self._excepted()[:, own, None]
            gains = np.take_along_axis(self._gains()[:, own], played, axis=-2).sum(axis=(0, 1))
            self.charts[group] = _best_chart(*cautious(gains - gains[:, :1])[1:], free=group.free)

    def add_exception(self) -> bool:
        usual = np.array([self.charts[group] for group in self._groups])
        untouched = (self._excepted() == np.arange(3)[:, None]) & (usual[:, None] == np.arange(3)[:, None])
        gains, best, most = self._gains(), None, 1.0
        members = np.array([hands.weights[_FIRST] for hands in families().values()]).T
        for facing, (old, new) in product(Facing, permutations(range(3), 2)):
            own = [at for at, case in enumerate(cases()) if case.facing is facing]
            moved = (gains[..., new, :] - gains[..., old, :]) * untouched[:, :, None, old]
            change = moved[:, own] @ members
            for occasion, within in self._within.items():
                cost = EXCEPTION_COST * (
                    2 * SHARES[_ONE_SETTING[occasion]] if occasion in _ONE_SETTING else 1
                )
                worth = cautious(change[within[:, own]].sum(axis=0)) / cost
                if worth.max() > most and self._is_exact(facing, occasion):
                    hands, most = list(families().values())[worth.argmax()], worth.max()
                    best = ChartRule(
                        facing=facing, when=occasion, hands=hands, instead_of=MOVES[old], move=MOVES[new]
                    )
        self.exceptions += [best] if best else []
        return best is not None

    def _is_exact(self, facing: Facing, occasion: Occasion) -> bool:
        """Whether every case lies wholly inside the occasion, or wholly outside it."""
        own: Sequence[Case] = [case for case in cases() if case.facing is facing]
        return occasion in _ONE_SETTING or all(
            case.is_within(occasion.spans) or case.is_outside(occasion.spans) for case in own
        )

    def _excepted(self) -> np.ndarray:
        """[setting, case, the chart's move, cell]: the move that is made."""
        moves = np.broadcast_to(
            np.arange(3)[:, None], (len(Setting), len(cases()), 3, len(CELL_COMBOS))
        ).copy()
        for one in reversed(self.exceptions):
            places = self._within[one.when] & np.array([case.facing is one.facing for case in cases()])
            changed = places[:, :, None] & (one.hands.weights[_FIRST] > 0)
            moves[:, :, MOVES.index(one.instead_of)][changed] = MOVES.index(one.move)
        return moves

    def _gains(self) -> Floats:
        """[setting, case, pool, move, cell], in dollars an hour."""
        arriving = np.array([self._arriving(case) for case in cases()]) * _DEALT
        return self._ev * self._rates[..., None, None] * arriving[:, None, None]

    def _arriving(self, case: Case) -> Floats:
        """How much more often each hand gets here by the charts than it did at random. It is rough."""
        raised = case.details.get(Fact.INVESTED) == (2, 2)
        first = {
            Facing.LIMP_RAISED: (Facing.UNOPENED, Facing.LIMPERS),
            Facing.THREE_BET: (Facing.UNOPENED, Facing.LIMPERS) if raised else (Facing.RAISE,),
            Facing.FOUR_BET: (Facing.RAISE,) if raised else (),
        }.get(case.facing)
        if not first:
            return np.ones(len(CELL_COMBOS))
        own = [at for at, each in enumerate(cases()) if each.facing in first]
        made = [self.charts[self._groups[at]] == 1 + raised for at in own]
        often = np.average(made, axis=0, weights=self._rates[:, own].sum(axis=(0, 2)) + 1e-12)
        return (often + _STRAYS) / (self._raising if raised else 1 - self._raising)


def _best_chart(calling: Floats, raising: Floats, *, free: bool) -> np.ndarray:
    """The hands that play, and those of them that raise, are each a set with no holes."""
    plays = best_staircase(np.maximum(calling, raising)) | free
    for _ in range(2):
        raises = best_staircase(raising - calling * plays)
        plays = best_staircase(np.where(raises, _HUGE, calling)) | free
    return plays.astype(int) + raises
