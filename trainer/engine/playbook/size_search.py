"""Finds the sizes of raises before the flop, by playing the same hands with each."""

from dataclasses import replace

import numpy as np

from trainer.engine.playbook.trials import CardRoom, cautious
from trainer.poker.cards import Floats
from trainer.strategies.playbook.plan import plan_of
from trainer.strategies.playbook.rules import Playbook, RaiseSizes
from trainer.strategies.preflop.charts import ChartBook

# None is much beyond twice the pot, since real hands say little about more.
TRIED = [
    *({"open": size} for size in (3.0, 4.0, 5.0, 6.0)),
    *({"per_limper": size} for size in (0.0, 1.0, 2.0)),
    *({"three_bet_in_position": size} for size in (2.5, 3.0, 4.0)),
    *({"three_bet_out_of_position": size} for size in (3.0, 4.0, 5.0)),
]


def measure_sizes(room: CardRoom, label: str, playbook: Playbook, book: ChartBook, hands: int) -> Floats:
    """[pool, tried, 2]: what each change gains in dollars an hour, and its margin."""
    changed = [replace(playbook, sizes=replace(playbook.sizes, **change)) for change in TRIED]
    plans = [plan_of(each, book) for each in (playbook, *changed)]
    return np.array([room.compare(label, pool, hands, plans).leads[1:] for pool in room.pools]) * (-1, 1)


def best_sizes(measured: Floats, sizes: RaiseSizes) -> RaiseSizes:
    """A size changes only for one that gains more than the margin of the pools' mean."""
    sure = cautious(measured[..., 0]) - np.sqrt((measured[..., 1] ** 2).sum(axis=0)) / len(measured)
    for at in np.argsort(sure):
        sizes = replace(sizes, **TRIED[at]) if sure[at] > 0 else sizes
    return sizes
