"""What a playbook is made of: raise sizes, exceptions to the charts, and rules for after the flop."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, fields
from enum import StrEnum
from itertools import groupby, product
from typing import NamedTuple

from trainer.poker.actions import Move
from trainer.poker.errors import InputError
from trainer.poker.ranges import Range
from trainer.poker.tiers import Tier
from trainer.pool.hero_plan import Span
from trainer.pool.layout import Fact
from trainer.strategies.preflop.cases import Occasion
from trainer.strategies.preflop.chart_keys import Facing

MOST_RULES = 40  # of either kind
SMALL, LARGE = 0.4, 0.8  # a bet is small up to the first share of the pot, and large above the second


class Play(StrEnum):
    """From the strongest down, with no bet faced and then against one."""

    BET_POT = "bet the pot"
    BET_TWO_THIRDS = "bet two thirds"
    BET_THIRD = "bet a third"
    CHECK = "check"
    RAISE = "raise"
    CALL = "call"
    FOLD = "fold"

    @property
    def move(self) -> Move:
        return Move[self.name.partition("_")[0]]

    @property
    def answers_a_bet(self) -> bool:
        return self.move not in (Move.BET, Move.CHECK)


class Axis(NamedTuple):
    """One thing that a rule may ask about. Its values are the stretches of a fact between the edges."""

    fact: Fact
    edges: tuple[float, ...]
    values: tuple[str, ...]

    def value_at(self, fact: float) -> int:
        return sum(fact > edge for edge in self.edges)


AXES = {
    "hands": Axis(Fact.TIER, tuple(tier + 0.5 for tier in Tier)[:-1], tuple(map(str, Tier))),
    "streets": Axis(Fact.STREET, (1.5, 2.5), ("flop", "turn", "river")),
    "opponents": Axis(Fact.OPPONENTS, (1.5,), ("one", "several")),
    "position": Axis(Fact.LAST, (0.5,), ("not last", "last")),
    "last_round": Axis(Fact.INITIATIVE, (-0.5, 0.5), ("they bet", "nobody bet", "you bet")),
    "board": Axis(Fact.DANGER, (1.5,), ("safe", "dangerous")),
    "against": Axis(Fact.RAISES, (1.5,), ("a bet", "a raise")),
    "size": Axis(Fact.FACED, (SMALL + 1e-4, LARGE + 1e-4), ("small", "medium", "large")),
}
FACING_AXES = ("against", "size")  # they mean nothing until someone bets
Values = tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Rule:
    play: Play
    when: tuple[Values, ...]  # for each of `AXES`, the values that it is for, rising

    def __post_init__(self) -> None:
        for key, values in zip(AXES, self.when, strict=True):
            if not values:
                raise InputError(f"the rule fits nothing: choose at least one value of '{key}'", key)
            if key in FACING_AXES and key in self.conditions and not self.play.answers_a_bet:
                raise InputError(f"'{self.play}' is for when nobody has bet, so it takes no '{key}'", key)

    @classmethod
    def of(cls, play: Play, conditions: Mapping[str, Values]) -> "Rule":
        when = (conditions.get(key, range(len(axis.values))) for key, axis in AXES.items())
        return cls(play, tuple(tuple(sorted(set(values))) for values in when))

    @property
    def conditions(self) -> dict[str, Values]:
        """The axes that it narrows."""
        return {
            key: own for key, own in zip(AXES, self.when, strict=True) if len(own) < len(AXES[key].values)
        }

    @property
    def tiers(self) -> tuple[Tier, ...]:
        return tuple(map(Tier, self.when[0]))

    @property
    def boxes(self) -> list[dict[Fact, Span]]:
        """Spans of facts: the rule fits where all of any one box hold."""
        raises = (1.0, math.inf) if self.play.answers_a_bet else (0.0, 0.0)
        least = {Fact.STREET: (1.0, 3.0), Fact.RAISES: raises}
        stretches = [_stretches(AXES[key], values, least) for key, values in self.conditions.items()]
        return [least | dict(box) for box in product(*stretches)]


def _stretches(axis: Axis, values: Values, least: Mapping[Fact, Span]) -> list[tuple[Fact, Span]]:
    low, high = least.get(axis.fact, (-math.inf, math.inf))
    ends = (low, *axis.edges, high)
    runs = [list(run) for _, run in groupby(values, lambda value: value - values.index(value))]
    return [(axis.fact, (ends[run[0]], ends[run[-1] + 1])) for run in runs]


@dataclass(frozen=True, slots=True, kw_only=True)
class ChartRule:
    """An exception to the charts: on this occasion, these hands make another move than their chart's."""

    facing: Facing
    when: Occasion
    hands: Range
    instead_of: Move  # a fold, a call or a raise
    move: Move


@dataclass(frozen=True, slots=True, kw_only=True)
class RaiseSizes:
    """Before the flop. The first two are in big blinds, or straddles, and the rest times the raise faced."""

    open: float = 5.0
    per_limper: float = 1.0
    three_bet_in_position: float = 3.0
    three_bet_out_of_position: float = 4.0
    four_bet: float = 2.3

    def __post_init__(self) -> None:
        for name in (field.name for field in fields(self)):
            least = 0 if name == "per_limper" else 2
            if not least <= getattr(self, name) <= 10:
                words = name.replace("_", " ")
                raise InputError(
                    f"the size '{words}' must be from {least} to 10, not {getattr(self, name):g}", name
                )


@dataclass(frozen=True, slots=True, kw_only=True)
class Playbook:
    """The first rule that fits decides. Where none does, follow the chart; after the flop, check or fold."""

    sizes: RaiseSizes = RaiseSizes()
    exceptions: tuple[ChartRule, ...] = ()
    rules: tuple[Rule, ...] = ()

    def __post_init__(self) -> None:
        if max(len(self.exceptions), len(self.rules)) > MOST_RULES:
            raise InputError(f"a playbook has at most {MOST_RULES} rules, and as many exceptions", "rule")

    @property
    def numbered(self) -> dict[int, ChartRule | Rule]:
        """By the numbers that the page shows."""
        return dict(enumerate((*self.exceptions, *self.rules), 1))

    def without(self, number: int) -> "Playbook":
        return self._of([rule for at, rule in self.numbered.items() if at != number])

    def with_rule(self, rule: ChartRule | Rule, number: int | None = None) -> "Playbook":
        """In place of the one with that number. A new one goes first, so that it decides wherever it fits."""
        return self._of(
            list((self.numbered | {number: rule}).values()) if number else [rule, *self.numbered.values()]
        )

    def _of(self, rules: list[ChartRule | Rule]) -> "Playbook":
        later = (rule for rule in rules if isinstance(rule, Rule))
        return Playbook(
            sizes=self.sizes,
            exceptions=tuple(rule for rule in rules if isinstance(rule, ChartRule)),
            rules=tuple(sorted(later, key=lambda rule: rule.play.answers_a_bet)),
        )
