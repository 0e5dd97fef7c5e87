"""The best set of starting hands that has no holes."""

from itertools import product

import numpy as np
from numpy.typing import NDArray

from trainer.poker.cards import Floats


def best_staircase(gains: Floats) -> NDArray[np.bool_]:
    """Of the 169 cells, the set that gains most among those with no holes.

    With a hand, such a set has every higher pair; or else every better kicker, the suited twin, and the hand
    with both cards one rank higher.
    """
    grid, chosen = gains.reshape(13, 13), np.zeros((13, 13), bool)
    pairs = np.arange(_running(grid.diagonal()).argmax())
    chosen[pairs, pairs] = True
    # From the lowest top card up: by how many suited and offsuit kickers it takes, the best total and its
    # path.
    best: dict[tuple[int, int], tuple[float, tuple[tuple[int, int], ...]]] = {(0, 0): (0.0, ())}
    for top in range(11, -1, -1):
        suited, offsuit, lower = _running(grid[top, top + 1 :]), _running(grid[top + 1 :, top]), best
        best = {}
        for deep, shallow in product(range(len(suited)), repeat=2):
            if shallow <= deep:
                total, path = max(
                    own for (one, other), own in lower.items() if one <= deep and other <= shallow
                )
                best[deep, shallow] = total + suited[deep] + offsuit[shallow], ((deep, shallow), *path)
    for top, (deep, shallow) in enumerate(max(best.values())[1]):
        chosen[top, top + 1 : top + 1 + deep] = chosen[top + 1 : top + 1 + shallow, top] = True
    return chosen.ravel()


def _running(gains: Floats) -> Floats:
    return np.r_[0, gains.cumsum()]
