"""The stacks that people bring to a cash game."""

from math import log

import numpy as np

from trainer.poker.cards import Floats
from trainer.poker.sizes import PLACES
from trainer.strategies.preflop.games import CashGame

SHORTEST, USUAL, DEEPEST = 40, 100, 250  # big blinds


def draw_stacks(game: CashGame, shape: tuple[int, ...], dice: np.random.Generator) -> Floats:
    """In whole chips, and most often near the usual buy-in. The spread is assumed."""
    chips = game.big_blind / game.chip
    drawn = np.exp(dice.triangular(log(SHORTEST), log(USUAL), log(DEEPEST), shape)) * chips
    whole = np.rint(drawn).clip(np.ceil(SHORTEST * chips), np.floor(DEEPEST * chips))
    return np.round(whole * game.chip, PLACES)
