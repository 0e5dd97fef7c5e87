"""Exact equity: every pair of hands on every runout."""

import itertools
import math
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from trainer.poker.cards import COMBO_COUNT, Board, Floats, blocked_by
from trainer.poker.strength import CARD_BITS, COMBO_BITS, card_bits
from trainer.solver.kernels.hands import count_wins, rank_hands


def matchups(board: Board, first: NDArray[np.intp], second: NDArray[np.intp]) -> tuple[Floats, Floats]:
    """For each `[first, second]` pair: the first one's equity, and 1. Both are 0 if they share a card."""
    deck = np.delete(CARD_BITS, board).tolist()
    runouts = np.array([sum(cards) for cards in itertools.combinations(deck, 5 - len(board))], np.int64)
    runouts |= card_bits(board)
    mine = _ranks(first, runouts)
    theirs = mine if second is first else _ranks(second, runouts)
    wins = _wins(mine, theirs)
    lead = wins - (wins if second is first else _wins(theirs, mine)).T
    meet = (COMBO_BITS[first][:, None] & COMBO_BITS[second] == 0).astype(np.float64)
    return meet * (0.5 + lead / (2 * math.comb(48 - len(board), 5 - len(board)))), meet


def equities(board: Board, reach: Floats) -> Floats:
    """`[player, combo]`: equity against the other player's weights, or 0 where it meets none of them."""
    combos, equity, meet = _all_matchups(tuple(sorted(board)))
    against = np.asarray(reach, np.float64)[::-1, combos].T
    won, met = equity @ against, meet @ against
    result = np.zeros((2, COMBO_COUNT))
    result[:, combos] = np.divide(won, met, out=np.zeros_like(won), where=met > 0).T
    return result


@lru_cache(maxsize=1)  # painting a range asks about one board again and again
def _all_matchups(board: Board) -> tuple[NDArray[np.intp], Floats, Floats]:
    combos = np.flatnonzero(~blocked_by(board))
    return combos, *matchups(board, combos, combos)


def _ranks(combos: NDArray[np.intp], runouts: NDArray[np.int64]) -> NDArray[np.int16]:
    ranks = np.empty((2, len(combos), len(runouts)), np.int16)
    rank_hands(np.ascontiguousarray(combos, np.int64), runouts, ranks)
    return ranks


def _wins(mine: NDArray[np.int16], theirs: NDArray[np.int16]) -> NDArray[np.int16]:
    wins = np.empty((mine.shape[1], theirs.shape[1]), np.int16)
    count_wins(mine[0], theirs[1], wins)
    return wins
