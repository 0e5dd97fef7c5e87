"""Reads a pool's play before the flop into charts, which need no kernels. Importing it loads numba."""

import numpy as np

from trainer.poker.actions import CALL, Action, Move
from trainer.poker.cards import Floats
from trainer.poker.ranges import Range
from trainer.poker.seats import Seat
from trainer.pool.model import Pool
from trainer.pool.ranges import PoolStrategy
from trainer.strategies.preflop.chart_groups import GROUPS
from trainer.strategies.preflop.chart_keys import ChartKey, Facing, Style
from trainer.strategies.preflop.charts import Chart, ChartBook
from trainer.strategies.preflop.games import CashGame
from trainer.strategies.preflop.staging import USUAL, staged


def pool_charts(pool: Pool, game: CashGame) -> ChartBook:
    """Each is the mean over its group's seats and raisers, with one limper or raiser."""
    strategy, charts = PoolStrategy(pool, chip=game.chip), []
    for group in GROUPS:
        keys = group.keys(Style.POOL)
        turns = (staged(game, key.seat, _parts(key)) for key in keys)
        mixes = [strategy.mix(turn) for turn in turns if turn]
        raises, plays = (
            _mean(
                [mix.chances[[action.move in moves for action in mix.actions]].sum(axis=0) for mix in mixes]
            )
            for moves in ((Move.RAISE,), (Move.RAISE, Move.CALL, Move.CHECK))
        )
        charts += [Chart(key, Range(raises), Range((plays - raises).round(2))) for key in keys]
    return ChartBook(charts)


def _mean(chances: list[Floats]) -> Floats:
    return np.mean(chances, axis=0).round(2)


def _parts(key: ChartKey) -> dict[Seat, list[Action]]:
    before, after = Seat(max(key.seat - 1, 0)), Seat(min(key.seat + 1, Seat.BB))
    raiser = before if key.against is None else key.against
    return {
        Facing.UNOPENED: {},
        Facing.LIMPERS: {Seat(key.seat // 2): [CALL]},
        Facing.RAISE: {raiser: [USUAL]},
        Facing.LIMP_RAISED: {key.seat: [CALL], after: [USUAL]},
        Facing.THREE_BET: {key.seat: [USUAL], raiser: [USUAL]},
        Facing.COLD_THREE_BET: {Seat(before // 2): [USUAL], before: [USUAL]},
        Facing.FOUR_BET: {before: [USUAL, USUAL], key.seat: [USUAL]},
    }[key.facing]
