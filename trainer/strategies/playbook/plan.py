"""A playbook and its charts as one `HeroPlan`, which the pool's kernels play. Does not load numba."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import groupby

import numpy as np
from numpy.typing import NDArray

from trainer.poker.actions import Move
from trainer.poker.cards import COMBO_COUNT
from trainer.poker.played.hand import PlayedHand
from trainer.poker.ranges import CELL_COMBOS
from trainer.poker.seats import Seat
from trainer.pool.hero_plan import PLAIN_PLAN, HeroPlan, HeroRule, Span
from trainer.pool.layout import Fact
from trainer.strategies.playbook.documents import shipped_playbook
from trainer.strategies.playbook.rules import Play, Playbook, RaiseSizes
from trainer.strategies.preflop.cases import FACINGS, live_key
from trainer.strategies.preflop.chart_keys import Facing
from trainer.strategies.preflop.charts import Chart, ChartBook, shipped_charts

FULL_TABLE = 6  # players: the charts are for so many or more
RAISE_TIMES = 3.0  # after the flop; and once more for each caller
POTS = {Play.BET_POT: 1.0, Play.BET_TWO_THIRDS: 2 / 3, Play.BET_THIRD: 1 / 3}
_ALL_IN = 1e4  # times the bet faced

# Where a chart mixes, suits settle it: a hand that is raised half the time is raised in half of its suits.
_SUIT_DICE = np.zeros(COMBO_COUNT)
for _combos in CELL_COMBOS:
    _SUIT_DICE[_combos] = (np.arange(len(_combos)) + 0.5) / len(_combos)


def plan_of(playbook: Playbook, book: ChartBook) -> HeroPlan:
    later = [replace(hero_rule(rule.play), when=box) for rule in playbook.rules for box in rule.boxes]
    return (
        *later,
        HeroRule(Move.FOLD, {Fact.STREET: (1, 3)}),
        *_preflop(playbook, book),
        HeroRule(Move.FOLD),
    )


def later_plan(hand: PlayedHand) -> HeroPlan:
    """How to play on when a decision is priced.

    Before the flop at a full table, as the charts were priced.
    """
    return _shipped_plan() if not hand.board and len(hand.players) >= FULL_TABLE else PLAIN_PLAN


@cache
def _shipped_plan() -> HeroPlan:
    return plan_of(shipped_playbook(), shipped_charts())


def hero_rule(play: Play) -> HeroRule:
    if play is Play.RAISE:
        return HeroRule(Move.RAISE, times=RAISE_TIMES, per_caller=1)
    return HeroRule(play.move, pots=POTS.get(play, 0.0))


def raise_rules(sizes: RaiseSizes) -> HeroPlan:
    """The size of a raise before the flop, whatever the hand."""
    inside = {Fact.RAISES: (1, 1), Fact.AFTER_RAISER: (1, 1)}
    return (
        HeroRule(Move.RAISE, {Fact.RAISES: (0, 0)}, times=sizes.open, per_caller=sizes.per_limper),
        HeroRule(Move.RAISE, inside, times=sizes.three_bet_in_position, per_caller=1),
        HeroRule(Move.RAISE, {Fact.RAISES: (1, 1)}, times=sizes.three_bet_out_of_position, per_caller=1),
        HeroRule(Move.RAISE, {Fact.RAISES: (2, 2)}, times=sizes.four_bet, per_caller=1),
        HeroRule(Move.RAISE, times=_ALL_IN),
    )


def chart_moves(chart: Chart) -> NDArray[np.int64]:
    """Each combo's `Move`: a fold, a call or a raise. A call stands for a check where that is free."""
    raises, calls = chart.raises.weights, chart.calls.weights
    return np.select([raises > _SUIT_DICE, raises + calls > _SUIT_DICE], [Move.RAISE, Move.CALL], Move.FOLD)


def _preflop(playbook: Playbook, book: ChartBook) -> Iterator[HeroRule]:
    raises = raise_rules(playbook.sizes)
    by_facing = dict.fromkeys(FACINGS[:2], raises[:1]) | dict.fromkeys(FACINGS[2:4], raises[1:3])
    for facing in FACINGS:
        sized = by_facing.get(facing, raises[1:])
        for where, moves in _charts(book, facing):
            choices = [
                (one.move, {**where, **one.when.spans}, (one.hands.weights > 0) & (moves == one.instead_of))
                for one in playbook.exceptions
                if one.facing is facing
            ]
            choices += [(move, where, moves == move) for move in (Move.FOLD, Move.CALL, Move.RAISE)]
            for move, when, combos in choices:
                for rule in (sized if move is Move.RAISE else [HeroRule(move)]) if combos.any() else ():
                    yield replace(rule, when={**when, **rule.when}, combos=combos)


def _charts(book: ChartBook, facing: Facing) -> Iterator[tuple[dict[Fact, Span], NDArray[np.int64]]]:
    """Neighbouring seats, and raisers, that share a chart are taken together."""

    def by_raiser(seat: Seat) -> list[tuple[Span, list[int]]]:
        moves = {other: chart_moves(book.chart(live_key(facing, seat, other))).tolist() for other in Seat}
        runs = [(list(raisers), own) for own, raisers in groupby(Seat, moves.__getitem__)]
        return [((raisers[0] or -1, raisers[-1]), own) for raisers, own in runs]

    place = FACINGS.index(facing)
    for charts, run in groupby(Seat, by_raiser):
        seats = list(run)
        for raisers, moves in charts:
            seated = {Fact.CHART_SEAT: (seats[0], seats[-1]), Fact.RAISER: raisers}
            yield {Fact.FACING: (place, place), **seated}, np.array(moves)
