"""Equity against several ranges at once, by dealing them out."""

from collections.abc import Sequence

import numpy as np

from trainer.poker.cards import COMBO_COUNT, Board, Combo, combo_cards
from trainer.poker.ranges import Range
from trainer.poker.strength import CARD_BITS, COMBO_BITS, card_bits, strength

DEALS = 5000  # the standard error is then at most 0.7 points
_TRIES = 40  # deals tried for each one wanted: many hands seldom fit together


def multiway_equity(
    board: Board, hand: Combo, opponents: Sequence[Range], deals: int = DEALS
) -> float | None:
    """The hand's share of the pot at a showdown, or None if the ranges can hardly be dealt together.

    The dice are fixed, so the same question always has the same answer.
    """
    dice, seen = np.random.default_rng(0), (*board, *combo_cards(hand))
    used = np.full(deals * _TRIES, card_bits(seen))
    fits, held = np.ones(len(used), np.bool_), []
    for opponent in opponents:
        if not (hands := opponent.without(seen)):
            return None
        held.append(COMBO_BITS[dice.choice(COMBO_COUNT, len(used), p=hands.weights / hands.size)])
        fits &= (used & held[-1]) == 0
        used |= held[-1]
    kept = np.flatnonzero(fits)[:deals]
    if len(kept) < deals / 10:
        return None
    order = dice.random((len(kept), 52)) + ((used[kept, None] & CARD_BITS) != 0)  # used cards sort last
    boards = card_bits(board) | CARD_BITS[order.argsort(axis=1)[:, : 5 - len(board)]].sum(axis=1)
    sevens = np.array([boards | COMBO_BITS[hand], *(boards | bits[kept] for bits in held)])
    worth = np.array([[strength(bits) for bits in row] for row in sevens.tolist()])
    winners = worth == worth.max(axis=0)
    return float((winners[0] / winners.sum(axis=0)).mean())
