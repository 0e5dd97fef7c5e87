"""A turn's hands in classes that are equally strong on every river, and the rivers' buckets."""

import numpy as np

from trainer.poker.cards import Board
from trainer.solver.multiway.boards import HandsInPlay, rank
from trainer.solver.multiway.records import BUCKET_ROW, BUCKETS, RIVERS, TOGETHER, Classes, Numbers, Rankings

TOP_HEAVY = 1.5  # buckets narrow toward the top, where big pots are played: the best holds 1/16 to this power


def turn_classes(
    hands: HandsInPlay, board: Board, strengths: Numbers, equity: Numbers, weights: Numbers
) -> Classes:
    """`strengths` is [river, hand], `equity` [hand, other hand], and `weights` what fills the buckets."""
    ranks, suits = np.divmod(hands.list.cards.astype(np.intp), 4)
    of_suit = np.bincount([card % 4 for card in board], minlength=4)[suits] + 1 + (suits == suits[:, ::-1])
    marks = np.sort(5 * ranks + (suits + 1) * (of_suit >= 4), axis=1) @ (65, 1)
    live = np.flatnonzero(strengths.max(axis=0) >= 0)
    live = live[np.argsort(marks[live], kind="stable")]
    _, starts, classes = np.unique(marks[live], return_index=True, return_inverse=True)
    count = len(starts)

    def summed(pairs: Numbers) -> Numbers:
        return np.add.reduceat(np.add.reduceat(pairs[live], starts)[:, live], starts, axis=1)

    means = summed(equity) / np.maximum(summed(hands.apart), 1)
    of_hand = np.full(hands.width + 1, count, np.uint16)
    of_hand[live] = classes
    dealt = strengths[:, live]
    ranked = rank(np.maximum.reduceat(dealt, starts, axis=1))
    buckets = _buckets(ranked, np.add.reduceat(weights[live] * (dealt >= 0), starts, axis=1))
    rivers = np.delete(np.arange(52), board)
    return Classes(
        board=np.array(board, np.uint8),
        rivers=rivers.astype(np.uint8),
        held_rivers=np.searchsorted(rivers, hands.list.cards).clip(max=RIVERS - 1).astype(np.uint8),
        of_hand=of_hand,
        numbers=np.arange(count + TOGETHER, dtype=np.uint16),
        equity=np.array(np.pad(means, (0, TOGETHER)), np.float32, order="C"),
        ranks=ranked,
        buckets=np.array(np.pad(buckets, ((0, 1), (0, 0)), constant_values=BUCKET_ROW), np.uint16, order="C"),
    )


def _buckets(rivers: Rankings, weights: Numbers) -> Numbers:
    """[class, river]: its place in a bucketed row, by how much of `weights`, [river, class], it beats."""
    order, tie_end = rivers.order.astype(np.intp), rivers.tie_end.astype(np.intp)
    running = np.cumsum(np.take_along_axis(weights, order, axis=1), axis=1, dtype=np.float64)
    with_ties = np.take_along_axis(running, tie_end - 1, axis=1)
    starts = np.roll(tie_end, 1, axis=1) == np.arange(order.shape[1])
    without = np.maximum.accumulate(np.where(starts, np.roll(running, 1, axis=1), 0), axis=1)
    above = np.clip(1 - (with_ties + without) / np.maximum(2 * running[:, -1:], 1e-30), 0, 1)
    bucket = np.minimum(BUCKETS * (1 - above ** (1 / TOP_HEAVY)), BUCKETS - 1).astype(np.intp)
    live, places = np.arange(order.shape[1]) < rivers.live[:, None], np.empty_like(order)
    placed = np.where(live, bucket * RIVERS + np.arange(RIVERS)[:, None], BUCKET_ROW)
    np.put_along_axis(places, order, placed, axis=1)
    return places.T
