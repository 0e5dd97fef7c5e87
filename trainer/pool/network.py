"""The policy's numbers, and the network that turns a situation into the weights of a hand's features."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from trainer.pool.layout import FOLD_GATE, GATES, HAND, HIDDEN, MERITS, SITUATION, SOFTNESS

Singles = NDArray[np.float32]


class Network(NamedTuple):
    """The first axis is 0 before the flop and 1 after it. Hidden unit 0 is always 1."""

    first: Singles  # [2, HIDDEN, SITUATION]
    second: Singles  # [2, GATES, HAND, HIDDEN]

    def hidden(self, later: int, situations: Singles, styles: NDArray[np.integer] | int) -> Singles:
        sums = situations @ self.first[later].T + self.first[later].T[styles]
        hidden = sums / np.sqrt(1 + sums * sums)
        hidden[..., 0] = 1
        return hidden

    def leanings(self, later: int, gate: int, hidden: Singles) -> Singles:
        """The weights of a hand's features in the logit of one gate."""
        leanings = hidden @ self.second[later, gate].T
        if gate == FOLD_GATE:
            merits = leanings[..., 1 : MERITS[later]]
            merits[:] = -(merits + np.sqrt(merits * merits + SOFTNESS)) / 2
            leanings[..., MERITS[later] :] = 0
        return leanings

    def shifted(self, shifts: NDArray[np.floating]) -> "Network":
        """With `shifts[later, gate]` added to every logit."""
        second = self.second.copy()
        second[:, :, 0, 0] += shifts
        return self._replace(second=second)


def blank_network() -> Network:
    return Network(
        np.zeros((2, HIDDEN, SITUATION), np.float32), np.zeros((2, GATES, HAND, HIDDEN), np.float32)
    )
