"""Moves a network up a gradient with Adam, under a Gaussian prior about where it started."""

from typing import NamedTuple

import numpy as np

from trainer.pool.layout import HAND, LEARNED, SIZE_GATE
from trainer.pool.network import Network, blank_network, clear_fixed

# Before and after the flop, the features of a hand that are steps in its strength.
_STEPS = np.zeros((2, 1, HAND, 1), np.float32)
_STEPS[0, 0, [*range(1, 8), 11, 12, 13]] = _STEPS[1, 0, 1:12] = 1


class Prior(NamedTuple):
    """The precision of each kind of weight. All sizes share some weights, as all steps in strength do."""

    first: float
    second: float
    plain: float  # those that look at the hand alone, or at the situation alone
    copied: float  # those of the units that copy a feature
    all_steps: float
    one_size: float


class Descent:
    def __init__(self, start: Network, prior: Prior, dice: np.random.Generator) -> None:
        first, second = blank_network()
        if not start.first.any():  # hidden units that start alike would stay alike
            first += dice.normal(0, 0.1, first.shape)
            second += dice.normal(0, 0.02, second.shape)
            clear_fixed(Network(first, second))
        self._start, self._taken = start, 0
        self._moves = first, second, np.zeros_like(second[:, :1]), np.zeros_like(second[:, :, :1])
        seconds = np.full_like(second, prior.second)
        seconds[..., :LEARNED] = prior.copied
        seconds[..., 0] = seconds[..., 0, :] = prior.plain
        seconds[:, SIZE_GATE:, 1:] = prior.one_size
        self._precisions = np.array(prior.first), seconds, np.array(prior.second), np.array(prior.all_steps)
        self._moments = [np.zeros((2, *move.shape), np.float32) for move in self._moves]

    @property
    def network(self) -> Network:
        first, second, sizes, steps = self._moves
        second = second + steps * _STEPS
        second[:, SIZE_GATE:] += sizes
        clear_fixed(Network(first, second))
        return Network(self._start.first + first, self._start.second + second)

    def step(self, gradient: Network, share: float, length: float) -> None:
        """`gradient` is that of the log likelihood of this share of the evidence."""
        first, second = gradient
        sizes, steps = second[:, SIZE_GATE:].sum(1, keepdims=True), (second * _STEPS).sum(2, keepdims=True)
        self._taken += 1
        for at, pull in enumerate((first, second, sizes, steps)):
            move, (mean, square) = self._moves[at], self._moments[at]
            slope = pull - share * self._precisions[at] * move
            mean += 0.1 * (slope - mean)
            square += 0.01 * (slope * slope - square)
            move += length * mean / (np.sqrt(square / (1 - 0.99**self._taken)) + 1e-6)
