"""The starting hands that are worth asking about."""

import numpy as np

from trainer.poker.cards import Floats
from trainer.poker.ranges import CELL_NAMES, CELL_OF_COMBO
from trainer.study.drill.chance import Dice, one_of

INTERIOR = 0.12  # weight of a hand whose neighbours in the grid all play as it does


def telling_hands(chances: Floats, arriving: Floats, dice: Dice) -> Floats:
    """Hands of one move, drawn evenly among the moves, and mostly at the edge of its part of the grid."""
    usual = np.zeros(len(CELL_NAMES), int)
    usual[CELL_OF_COMBO] = chances.argmax(axis=0)
    grid = np.pad(usual.reshape(13, 13), 1, mode="edge")
    sides = (grid[:-2, 1:-1], grid[2:, 1:-1], grid[1:-1, :-2], grid[1:-1, 2:])
    edge = np.any([side != grid[1:-1, 1:-1] for side in sides], axis=0).ravel()
    weights = arriving * (np.where(edge, 1.0, INTERIOR) / np.bincount(CELL_OF_COMBO))[CELL_OF_COMBO]
    return np.asarray(one_of([weights * chance for chance in chances if weights @ chance], dice))
