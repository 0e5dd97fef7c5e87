"""The policy's numbers, and the network that turns a situation into the weights of a hand's features."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from trainer.pool.layout import (
    BEYOND,
    COPIED,
    FOLD_GATE,
    GATES,
    HAND,
    HIDDEN,
    LEARNED,
    MERITS,
    SITUATION,
    SIZE_GATE,
    SOFTNESS,
)

Singles = NDArray[np.float32]
# Folded cards are not seen, so real hands cannot tell whether kings fold once in 30 or once in 3,000. It is
# assumed that these features of a hand make a fold this much rarer, in log odds: before the flop, big pairs
# and ace-king; after it, the best 8% of hands, two pair and trips.
_STRONG = {11: 1.0, 12: 1.5, 13: 2.5, 23: 0.5, 24: 1.5}, {8: 0.5, 9: 1.0, 10: 1.0, 11: 1.0, 18: 0.5, 19: 1.0}
# Few bets above two pots were seen, so the last two size gates ask only for strength, as is assumed: by these
# steps in it, each of so many log odds at each gate, before and after the flop.
_HUGE = SIZE_GATE + 5
_HUGE_STEPS = ([4, 5, 6, 7, 11, 12, 13], [[0.14], [0.32]]), ([5, 6, 7, 8, 9, 10, 11], [[0.14], [0.21]])


class Network(NamedTuple):
    """The first axis is 0 before the flop and 1 after it. Hidden unit 0 is always 1.

    Unit 1 is the feature `BEYOND`, which is not fitted. It adds to the log odds of a fold, so that the policy
    answers sizes past those of real hands: a larger bet is called less, and a tiny one nearly always.
    """

    first: Singles  # [2, HIDDEN, SITUATION]
    second: Singles  # [2, GATES, HAND, HIDDEN]

    def hidden(self, later: int, situations: Singles, styles: NDArray[np.integer] | int) -> Singles:
        sums = situations @ self.first[later].T + self.first[later].T[styles]
        hidden = sums / np.sqrt(1 + sums * sums)
        hidden[..., 0], hidden[..., 1:LEARNED] = 1, situations[..., COPIED]
        return hidden

    def leanings(self, later: int, gate: int, hidden: Singles) -> Singles:
        """The weights of a hand's features in the logit of one gate."""
        leanings = hidden @ self.second[later, gate].T
        if gate == FOLD_GATE:
            merits = leanings[..., 1 : MERITS[later]]
            merits[:] = -(merits + np.sqrt(merits * merits + SOFTNESS)) / 2
            leanings[..., MERITS[later] :] = 0
        return leanings


def blank_network() -> Network:
    return Network(
        np.zeros((2, HIDDEN, SITUATION), np.float32), np.zeros((2, GATES, HAND, HIDDEN), np.float32)
    )


def unfitted_network() -> Network:
    """Where a fit starts, and what it keeps where the hands say nothing."""
    network = blank_network()
    network.second[:, FOLD_GATE, 0, 1] = 1
    for later, merits in enumerate(_STRONG):
        network.second[later, FOLD_GATE, list(merits), 0] = list(merits.values())
    for later, (steps, weights) in enumerate(_HUGE_STEPS):
        network.second[later, _HUGE:, :, 0][:, steps] = weights
    return network


def clear_fixed(change: Network) -> Network:
    """Takes out of a change to a network, in place, the weights that no fit may move."""
    change.first[:, :LEARNED] = change.first[..., BEYOND] = change.second[..., 1] = change.second[
        :, _HUGE:, 1:
    ] = 0
    return change
