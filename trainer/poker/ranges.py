"""A weighted set of hands, and the 13x13 grid that it is drawn on."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from trainer.poker.cards import COMBO_COUNT, COMBOS, RANKS, Card, Floats, SuitMap, blocked_by, map_combos
from trainer.poker.errors import InputError


def _cell_name(row: int, column: int) -> str:
    high, low = RANKS[12 - min(row, column)], RANKS[12 - max(row, column)]
    return high + low + ("" if row == column else "s" if row < column else "o")


def _cells() -> NDArray[np.intp]:
    high, low = 12 - (COMBOS >> 2).T
    suited = COMBOS[:, 0] & 3 == COMBOS[:, 1] & 3
    return np.where(suited, 13 * high + low, 13 * low + high)


# A cell is 13 * row + column: aces come first, and suited hands lie above the diagonal.
CELL_NAMES = tuple(_cell_name(row, column) for row in range(13) for column in range(13))
CELL_OF_COMBO = _cells()
CELL_COMBOS = tuple(np.flatnonzero(cell == CELL_OF_COMBO) for cell in range(169))


@dataclass(frozen=True, slots=True, eq=False)
class Range:
    """A weight from 0 to 1 for each of the 1,326 combos."""

    weights: Floats

    def __post_init__(self) -> None:
        weights = np.array(self.weights, dtype=np.float64) + 0.0  # a copy, with no negative zeros
        if weights.shape != (COMBO_COUNT,):
            raise InputError(f"a range needs {COMBO_COUNT} weights, got shape {weights.shape}")
        if not ((weights >= 0) & (weights <= 1)).all():
            raise InputError("a hand's weight must lie between 0 and 1")
        weights.flags.writeable = False
        object.__setattr__(self, "weights", weights)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Range) and np.array_equal(self.weights, other.weights)

    def __hash__(self) -> int:
        return hash(self.weights.tobytes())

    def __bool__(self) -> bool:
        return bool(self.weights.any())

    def __repr__(self) -> str:
        return f"<Range of {self.size:g} combos>"

    @property
    def combos(self) -> NDArray[np.intp]:
        """The combos that have any weight."""
        return np.flatnonzero(self.weights)

    @property
    def size(self) -> float:
        """The number of combos, counted by weight."""
        return float(self.weights.sum())

    def without(self, cards: Iterable[Card]) -> "Range":
        return Range(np.where(blocked_by(cards), 0.0, self.weights))

    def with_suits(self, suit_map: SuitMap) -> "Range":
        return Range(map_combos(self.weights, suit_map))


EVERY_HAND = Range(np.ones(COMBO_COUNT))
