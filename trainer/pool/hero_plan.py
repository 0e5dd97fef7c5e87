"""How the hero plays in rollouts and simulations: rules, of which the first that fits decides.

Does not load numba.
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

from trainer.poker.actions import Move
from trainer.poker.cards import COMBOS
from trainer.pool.layout import FOLDS, RAISES, RULE, STAYS, Fact, Made

Span = tuple[float, float]  # both ends count


@dataclass(frozen=True, slots=True, eq=False)
class HeroRule:
    """A fold checks where that is free, and a raise calls where none is allowed. The nuts never fold.

    A bet or raise is to `times` the bet faced, and `per_caller` times more for each caller or limper, plus
    `pots` times the pot after calling.
    """

    move: Move
    when: Mapping[Fact, Span] = field(default_factory=dict)
    combos: NDArray[np.bool_] | None = None  # the starting hands that it is for; all by default
    pots: float = 0.0
    times: float = 1.0
    per_caller: float = 0.0


HeroPlan = Sequence[HeroRule]  # where no rule fits, the hero plays as one of the pool


def plan_records(plan: HeroPlan) -> NDArray[Any]:
    records = np.zeros(len(plan), RULE)
    records["least"], records["most"] = -math.inf, math.inf
    for record, rule in zip(records, plan, strict=True):
        for fact, span in rule.when.items():
            record["least"][fact], record["most"][fact] = span
        record["combos"] = True if rule.combos is None else rule.combos
        record["choice"] = FOLDS if rule.move is Move.FOLD else RAISES if rule.move >= Move.BET else STAYS
        record["pots"], record["times"], record["per_caller"] = rule.pots, rule.times, rule.per_caller
    return records


def _spans(**spans: float | Span) -> dict[Fact, Span]:
    return {
        Fact[key.upper()]: span if isinstance(span, tuple) else (span, span) for key, span in spans.items()
    }


def _from(least: float) -> Span:
    return least, math.inf


def _to(most: float) -> Span:
    return -math.inf, most


def _preflop_rules() -> list[HeroRule]:
    high, low = 2 + (COMBOS.T >> 2)
    suited, pair, ace = COMBOS[:, 0] & 3 == COMBOS[:, 1] & 3, high == low, high == 14
    best = (pair & (high >= 12)) | (ace & (low == 13))
    strong = best | (pair & (high >= 9)) | (ace & (low == 12)) | (suited & (high + low >= 25))
    good = strong | (pair & (high >= 6)) | (suited & (low >= 10)) | (high + low >= 25)
    cheap = good | pair | (suited & (ace | ((high - low <= 2) & (low >= 5))))
    late = cheap | (low >= 10) | (ace & (low >= 8)) | (suited & (high >= 12) & (low >= 7))
    return [
        HeroRule(Move.RAISE, _spans(street=0, raises=0), good, times=4, per_caller=1),
        HeroRule(Move.RAISE, _spans(street=0, raises=0, seat=(0, 1)), late, times=4, per_caller=1),
        HeroRule(Move.CALL, _spans(street=0, raises=0), cheap),
        HeroRule(Move.RAISE, _spans(street=0, raises=1), best, times=3, per_caller=1),
        HeroRule(Move.RAISE, _spans(street=0), pair & (high >= 13), times=2.5, per_caller=1),
        HeroRule(Move.CALL, _spans(street=0, to_call=_to(50)), best),
        HeroRule(Move.CALL, _spans(street=0, to_call=_to(15), raises=_to(2)), strong),
        HeroRule(Move.CALL, _spans(street=0, to_call=_to(5), raises=1), cheap),
        HeroRule(Move.CALL, _spans(street=0, price=_to(0.12))),
        HeroRule(Move.FOLD, _spans(street=0)),
    ]


def _later_rules() -> list[HeroRule]:
    return [
        HeroRule(Move.BET, _spans(raises=0, standing=_from(0.93)), pots=0.75),
        HeroRule(Move.BET, _spans(raises=0, standing=_from(0.86), street=_to(2)), pots=0.6),
        HeroRule(Move.BET, _spans(raises=0, standing=_from(0.84), opponents=1), pots=0.5),
        HeroRule(Move.BET, _spans(raises=0, draw=_from(2), opponents=1, initiative=_from(0)), pots=0.6),
        HeroRule(
            Move.BET, _spans(raises=0, street=1, opponents=1, initiative=1, made=Made.NOTHING), pots=0.5
        ),
        HeroRule(Move.CHECK, _spans(raises=0)),
        HeroRule(Move.RAISE, _spans(standing=_from(0.99)), pots=0.8),
        HeroRule(Move.RAISE, _spans(standing=_from(0.965), raises=1, street=_to(2)), pots=0.7),
        HeroRule(Move.CALL, _spans(standing=_from(0.96))),
        HeroRule(Move.CALL, _spans(standing=_from(0.9), raises=1, price=_to(0.36))),
        HeroRule(Move.CALL, _spans(standing=_from(0.9), price=_to(0.25))),
        HeroRule(Move.CALL, _spans(standing=_from(0.82), raises=1, price=_to(0.31), street=_to(2))),
        HeroRule(Move.CALL, _spans(standing=_from(0.8), raises=1, price=_to(0.27), opponents=1)),
        HeroRule(Move.CALL, _spans(standing=_from(0.68), raises=1, price=_to(0.27), opponents=1, street=1)),
        HeroRule(Move.CALL, _spans(draw=_from(4), price=_to(0.36))),
        HeroRule(Move.CALL, _spans(draw=_from(2), price=_to(0.31), street=1)),
        HeroRule(Move.CALL, _spans(draw=_from(2), price=_to(0.24))),
        HeroRule(Move.CALL, _spans(draw=1, price=_to(0.15))),
        HeroRule(Move.CALL, _spans(standing=_from(0.6), price=_to(0.15))),
        HeroRule(Move.FOLD),
    ]


# Tight, and betting for value. It is written by rule of thumb, as a start for looking ahead.
PLAIN_PLAN: HeroPlan = (*_preflop_rules(), *_later_rules())
