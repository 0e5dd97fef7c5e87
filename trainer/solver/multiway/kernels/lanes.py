"""Turns sixteen rows into lanes, and back."""

import numpy as np

from trainer.kernel_cache.jit import inlined, kernel
from trainer.solver.kernels.vectors import Vector, load, load16, peek, splat16, store, transpose
from trainer.solver.multiway.records import WIDE, Classes, Numbers


@inlined
def zero() -> int:
    """Given a literal 0, numba would compile each kernel that it is passed to once more."""
    return np.int64(0)  # type: ignore[return-value]


@inlined
def _block(lanes: Numbers, at: int) -> Vector:
    return transpose((
        load(lanes, at), load(lanes, at + WIDE), load(lanes, at + 2 * WIDE), load(lanes, at + 3 * WIDE),
        load(lanes, at + 4 * WIDE), load(lanes, at + 5 * WIDE), load(lanes, at + 6 * WIDE),
        load(lanes, at + 7 * WIDE),
    ))  # fmt: skip


@kernel
def to_lanes(rows: Numbers, offsets: Numbers, count: int, width: int, lanes: Numbers) -> None:
    """Lanes past `count` are left with any numbers."""
    for lane in range(0, count, 8):
        a, b, c, d = (
            peek(offsets, lane),
            peek(offsets, lane + 1),
            peek(offsets, lane + 2),
            peek(offsets, lane + 3),
        )
        e, f, g = peek(offsets, lane + 4), peek(offsets, lane + 5), peek(offsets, lane + 6)
        h = peek(offsets, lane + 7)
        for hand in range(0, width, 8):
            block = transpose((
                load(rows, a + hand), load(rows, b + hand), load(rows, c + hand), load(rows, d + hand),
                load(rows, e + hand), load(rows, f + hand), load(rows, g + hand), load(rows, h + hand),
            ))  # fmt: skip
            for index in range(8):
                store(lanes, WIDE * (hand + index) + lane, block[index])


@kernel
def add_to_rows(
    lanes: Numbers, factor: Numbers, offsets: Numbers, count: int, width: int, rows: Numbers
) -> None:
    """Adds each lane, times its factor, to its row. Leaves the lanes scaled."""
    scale = load16(factor, 0)
    for hand in range(width):
        store(lanes, WIDE * hand, load16(lanes, WIDE * hand) * scale)
    for lane in range(0, count, 8):
        for hand in range(0, width, 8):
            block = _block(lanes, WIDE * hand + lane)
            for index in range(8):
                if lane + index < count:
                    at = peek(offsets, lane + index) + hand
                    store(rows, at, load(rows, at) + block[index])


@kernel
def sum_classes(lanes: Numbers, classes: Classes, hands: int, sums: Numbers) -> None:
    for at in range(0, WIDE * len(classes.equity), WIDE):
        store(sums, at, splat16(0))
    for hand in range(hands):
        at = WIDE * peek(classes.of_hand, hand)
        store(sums, at, load16(sums, at) + load16(lanes, WIDE * hand))
