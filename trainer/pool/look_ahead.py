"""Improves the hero's later play in rollouts, one kind of decision at a time. Does not load numba."""

import numpy as np
from numpy.typing import NDArray

from trainer.poker.cards import Floats
from trainer.pool.layout import AS_PLANNED, CELLS, OPTIONS

_LEAST_VISITS = 8
_DOUBT = 0.25  # standard errors by which an option must gain
_MEMORY = 0.6  # the weight of a batch at the next: the play that follows it has changed since


class LookAhead:
    """`changes[action, cell]` is the option to take in place of the plan, after each first action."""

    def __init__(self, actions: int, start: "LookAhead | None" = None) -> None:
        self.changes: NDArray[np.int8] = np.full((actions, CELLS), AS_PLANNED, np.int8)
        if start:
            self.changes[:] = start.changes
        self._gains = np.zeros((actions, CELLS, OPTIONS, 3))

    def improve(self, gains: list[Floats]) -> None:
        """Each of `gains[action, cell, option]` is the visits, the gain over `changes`, and its squares."""
        places = np.nonzero(np.sum([each[..., 0, 0] for each in gains], axis=0))
        known = _MEMORY * self._gains[places] + np.sum([each[places] for each in gains], axis=0)
        visits, total, squares = known.transpose(2, 0, 1)
        sure = total - _DOUBT * np.sqrt(np.maximum(squares - total**2 / visits, 0))
        better = np.flatnonzero((sure.max(axis=1) > 0) & (visits[:, 0] >= _LEAST_VISITS))
        taken = sure[better].argmax(axis=1)
        self.changes[places[0][better], places[1][better]] = taken
        # From here on, gains count from the option taken.
        total[better] -= total[better, taken, None]
        squares[better] = np.maximum(squares[better], squares[better, taken, None])
        self._gains[places] = known
