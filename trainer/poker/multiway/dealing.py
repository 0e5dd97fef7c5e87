"""Exact card removal among three hands."""

from collections.abc import Sequence

import numpy as np

from trainer.poker.cards import COMBOS, Floats, unblocked

_HIGH, _LOW = COMBOS.T


def unblocked_deals(others: Sequence[Floats]) -> Floats:
    """For each combo, the weight of the ways to deal one or two other ranges beside it.

    >>> every = np.ones(1326)
    >>> float(unblocked_deals([every, every])[0]) == 50 * 49 / 2 * 48 * 47 / 2
    True
    """
    if len(others) == 1:
        return unblocked(others[0])
    x, y = others
    x_pairs, y_pairs = _by_pair(x), _by_pair(y)
    x_cards, y_cards = x_pairs.sum(axis=1), y_pairs.sum(axis=1)
    # All pairs of hands that avoid my cards, less those that share a card; equal hands share two.
    touching = x_pairs @ y_cards + y_pairs @ x_cards - 2 * (x_pairs * y_pairs).sum(axis=1)
    crossed = np.einsum("ac,bc->ab", x_pairs, y_pairs)
    x_high, x_low, y_high, y_low = (
        x_cards[_HIGH] - x,
        x_cards[_LOW] - x,
        y_cards[_HIGH] - y,
        y_cards[_LOW] - y,
    )
    deals = (
        (x.sum() - x_high - x_low - x) * (y.sum() - y_high - y_low - y)
        + (x @ y - x_cards @ y_cards)
        + (touching[_HIGH] + touching[_LOW] - crossed[_HIGH, _LOW] - crossed[_LOW, _HIGH])
        + (x_high * y_high + x_low * y_low + x * y)
    )
    return np.where(deals > 1e-13 * x.sum() * y.sum(), deals, 0.0)


def joint_weight(ranges: Sequence[Floats]) -> float:
    """The weight of all the ways to deal two or three ranges together."""
    return float(ranges[0] @ unblocked_deals(ranges[1:]))


def _by_pair(weights: Floats) -> Floats:
    pairs = np.zeros((52, 52))
    pairs[_HIGH, _LOW] = pairs[_LOW, _HIGH] = weights
    return pairs
