"""Finds the rules for after the flop: measures what each action gains, and covers that with few."""

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce
from itertools import combinations_with_replacement, product

import numpy as np

from trainer.engine.playbook.trials import CardRoom, cautious
from trainer.poker.cards import Floats
from trainer.poker.tiers import MADE_TIERS, Tier
from trainer.pool.layout import Fact
from trainer.pool.shipped import moved
from trainer.strategies.playbook.plan import hero_rule, plan_of
from trainer.strategies.playbook.price import HANDS_AN_HOUR
from trainer.strategies.playbook.rules import AXES, FACING_AXES, Play, Playbook, Rule, Values
from trainer.strategies.preflop.charts import ChartBook

# The effort of remembering, in dollars an hour at $1/$2: a rule must earn this much, and more for each
# condition.
RULE_COST, CONDITION_COST = 0.25, 0.10
MOST_CONDITIONS = 2  # beside the hand: a rule must be applied in ten seconds
# Coaches say that $1/$2 players bet and bluff less than any shipped pool does. No rule may depend on their
# being
# wrong, so the search also meets the first pool with these shifts, which are assumed.
TIMID, TIMID_COUNTS = {"raise": -1.3, "fold": -0.3}, 2  # it comes last, and counts as so many pools
WANDERING = 0.08  # of decisions are made at random, so that lines which no rule leads to are measured too
# With no bet faced, and against one. Where two rules fit, the later play wins.
PLAYS = (Play.CHECK, Play.BET_THIRD, Play.BET_TWO_THIRDS, Play.BET_POT), (Play.FOLD, Play.CALL, Play.RAISE)
# Doug Polk's first rule stays, whatever else is found: strong hands bet.
CORE = Rule.of(Play.BET_TWO_THIRDS, {"hands": tuple(map(int, MADE_TIERS[2:]))})
DOUBT = 0.25  # with one pair, a raise must earn this much more than a call does: real hands have few raises
_DRAWS = [(), (2,), (1, 2), (0, 1, 2)]  # tiers: none, strong draws, all draws, and all hands with no pair
_MOST_PASSES, _MOST_RULES = 3, 10  # rules of each kind
_FORBIDDEN = 100.0
_ENOUGH_HANDS = 300_000  # against each pool


def measure_gains(room: CardRoom, label: str, playbook: Playbook, book: ChartBook, hands: int) -> Floats:
    """[pool, *AXES, play], in dollars an hour over a check or fold. The axis `against` starts with no bet."""
    plan, axes = plan_of(playbook, book), {axis.fact: axis.edges for axis in AXES.values()}
    axes[Fact.RAISES] = (0.5, *axes[Fact.RAISES])
    options = [list(map(hero_rule, plays)) for plays in (PLAYS[0], (*PLAYS[1], Play.RAISE))]
    room = replace(room, pools=(*room.pools, replace(moved(room.pools[0], TIMID), name="timid")))
    totals = [
        sum(room.run(label, pool, hands, lambda trial: trial.option_gains(plan, options, axes, WANDERING)))
        for pool in room.pools
    ]
    return np.array(totals) * HANDS_AN_HOUR / hands


def best_rules(gains: Floats, start: Sequence[Rule], hands: float) -> tuple[Rule, ...]:
    """Grows them from `start`, and from nothing, and keeps the better.

    From few hands, a gain counts for less.
    """
    gains = gains[[*range(len(gains)), *[-1] * (TIMID_COUNTS - 1)]] * min(hands / _ENOUGH_HANDS, 1) ** 0.6
    gains[:, : Tier.TWO_PAIR, ..., 1:, :, 2] -= DOUBT * gains[:, : Tier.TWO_PAIR, ..., 1:, :, 1].clip(0)
    # "Large" covers a pot and a shove of five, so no hand below a good pair may go on against it.
    gains[:, : Tier.GOOD_PAIR, ..., 1:, -1, 1:] -= _FORBIDDEN
    found: list[Rule] = [CORE]
    for faced, own in enumerate((gains[..., 0, 0, :], gains[..., 1:, :, :3])):
        search = _Search(own, PLAYS[faced])
        kept = [rule for rule in start if rule.play in PLAYS[faced][1:] and rule != CORE]
        found += max(search.improved(kept), search.improved([]), key=search.score)
    return tuple(
        sorted(found, key=lambda rule: (list(Play).index(rule.play), len(rule.conditions), rule.when))
    )


def cost_of(rule: Rule) -> float:
    return RULE_COST + CONDITION_COST * sum(key != "hands" for key in rule.conditions)


def _choices(key: str) -> list[Values]:
    """What a rule may say on an axis. A rule for one pair is for every better hand, and so on."""
    count = len(AXES[key].values)
    if key == "hands":
        made = [tuple(map(int, MADE_TIERS[at:])) for at in range(len(MADE_TIERS) + 1)]
        return [draws + pairs for draws, pairs in product(_DRAWS, made) if draws + pairs]
    runs = [tuple(range(low, high + 1)) for low in range(count) for high in range(low, count)]
    return [run for run in runs if key not in FACING_AXES or run[0] == 0]


class _Search:
    def __init__(self, gains: Floats, plays: tuple[Play, ...]) -> None:
        self._gains, self._plays = gains, plays
        self._keys = list(AXES)[: gains.ndim - 2]
        self._choices = [_choices(key) for key in self._keys]
        self._members = [
            np.array([np.isin(range(size), values) for values in choices], float)
            for size, choices in zip(gains.shape[1:], self._choices, strict=False)
        ]
        narrowed = [CONDITION_COST * (members.min(axis=1) == 0) for members in self._members]
        narrowed[0] = 1e-9 * self._members[0].sum(axis=1)  # of equals, the one that names the fewest hands
        extra = reduce(np.add.outer, narrowed)
        self._costs = np.where(extra < (MOST_CONDITIONS + 0.5) * CONDITION_COST, RULE_COST + extra, np.inf)

    def score(self, rules: list[Rule]) -> float:
        earned = self._earned(self._covered(rules)).reshape(len(self._gains), -1).sum(axis=1)
        return float(earned.mean()) - sum(map(cost_of, rules))

    def improved(self, rules: list[Rule]) -> list[Rule]:
        """Adds a rule, or drops one or two and adds the best in their place, until nothing gains."""
        for _ in range(_MOST_PASSES):
            before = self.score(rules)
            rules = self._filled(rules)
            pairs = combinations_with_replacement(rules, 2)
            for dropped in [{one, other} for one, other in pairs if one.play is other.play]:
                if dropped <= set(rules):
                    tried = self._filled([rule for rule in rules if rule not in dropped])
                    rules = max(rules, tried, key=self.score)
            if self.score(rules) < before + 1e-9:
                break
        return rules

    def _filled(self, rules: list[Rule]) -> list[Rule]:
        while len(rules) < _MOST_RULES and self.score(
            more := [*rules, self._best_addition(rules)]
        ) > self.score(rules):
            rules = more
        return rules

    def _covered(self, rules: list[Rule]) -> np.ndarray:
        chosen = np.zeros(self._gains.shape[1:-1], int)
        for rule in (*rules, *[CORE] * (CORE.play in self._plays)):
            box = np.ix_(*rule.when[: chosen.ndim])
            chosen[box] = np.maximum(chosen[box], self._plays.index(rule.play))
        return chosen

    def _earned(self, chosen: np.ndarray) -> Floats:
        return np.take_along_axis(self._gains, chosen[None, ..., None], -1)[..., 0]

    def _best_addition(self, rules: list[Rule]) -> Rule:
        chosen, best = self._covered(rules), []
        earned = self._earned(chosen)
        for at, play in list(enumerate(self._plays))[1:]:
            sums = (self._gains[..., at] - earned) * (chosen < at)
            for members in self._members:
                sums = np.tensordot(sums, members, (1, 1))
            net = cautious(sums) - self._costs
            place = np.unravel_index(net.argmax(), net.shape)
            conditions = {
                key: own[index] for key, own, index in zip(self._keys, self._choices, place, strict=True)
            }
            best.append((net.max(), Rule.of(play, conditions)))
        return max(best, key=lambda each: each[0])[1]
