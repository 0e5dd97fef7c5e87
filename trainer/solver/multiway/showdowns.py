"""Adds showdowns to a street's values, with care for ranges in which single precision would cancel.

Card removal subtracts. Where a hand blocks nearly all of a range's weight, what is left would be rounding
error. Such ranges are cut into bands of like weight, and each pair of bands is valued apart.
"""

import itertools

import numpy as np

from trainer.poker.cards import Floats
from trainer.poker.multiway.dealing import unblocked_deals
from trainer.solver.multiway.boards import HandsInPlay
from trainer.solver.multiway.kernels.showdowns import add_showdowns
from trainer.solver.multiway.records import Lanes, Numbers, Rankings, Rows
from trainer.solver.multiway.terms import Terms

LEAST_DEALS = 2e-4  # of the opponents' pairs of hands: one band cannot value a hand that meets fewer
BAND, MOST_BANDS = 100.0, 5  # the ratio of a band's heaviest weight to its lightest
ROUNDING = 5e-7  # of a pair of bands' weight: a smaller value is what a subtraction left behind


class Showdowns:
    """For ranges that start as `reach`, which is [player, combo]."""

    def __init__(self, hands: HandsInPlay, reach: Floats) -> None:
        self.hands, shares = hands, reach / reach.sum(axis=1, keepdims=True)
        met = np.array([unblocked_deals(list(np.delete(shares, me, axis=0))) for me in range(3)])
        self.banded = bool(((reach > 0) & (met > 0) & (met < LEAST_DEALS)).any())
        # For each player: the share of the others' pairs of hands that a hand must meet to be valued.
        lightest = np.where(reach > 0, reach / reach.max(axis=1, keepdims=True), 1).min(axis=1)
        self.finest = lightest.prod() / lightest if self.banded else np.ones(3)

    def add(self, terms: Terms, kind: int, me: int, boards: Rankings, rows: Rows, lanes: Lanes) -> None:
        """Adds each term's chips times my share, summed over the boards, to its node's value."""
        if not self.banded:
            add_showdowns(*terms, kind, me, boards, self.hands.list, rows, lanes)
            return
        width, visited = self.hands.width, rows.weight[terms.rows[:, 2]] > 0
        (first, second, nodes), chips = terms.rows[visited].T, terms.chips[visited]
        reach, own = rows.reach.reshape(-1, width), np.arange(len(nodes))
        places = np.column_stack([own, own + len(nodes), own])
        for x, y in itertools.product(_bands(reach[first]), _bands(reach[second])):
            value = np.zeros_like(x)
            part = rows._replace(reach=np.append(x, y), weight=rows.weight[nodes], value=value.ravel())
            add_showdowns(places, chips, kind, me, boards, self.hands.list, part, lanes)
            most = x.sum(axis=1) * y.sum(axis=1) * chips * part.weight * len(boards.live)
            np.add.at(rows.value.reshape(-1, width), nodes, value * (value > ROUNDING * most[:, None]))


def _bands(rows: Numbers) -> list[Numbers]:
    """Rows that sum to these, each with weights of one size."""
    tops = rows.max(axis=1, keepdims=True, initial=0)
    band = sum(rows < tops / BAND**below for below in range(1, MOST_BANDS))
    return [part for index in range(MOST_BANDS) if (part := rows * (band == index)).any()]
