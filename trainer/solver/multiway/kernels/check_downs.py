"""Values a turn that two players check down, for the look-ahead of a flop."""

from trainer.kernel_cache.jit import inlined
from trainer.solver.kernels.vectors import Vector, load16, peek, splat16, store
from trainer.solver.multiway.kernels.choices import entry
from trainer.solver.multiway.kernels.lanes import add_to_rows, zero
from trainer.solver.multiway.kernels.showdowns import next_batch
from trainer.solver.multiway.records import (
    TOGETHER,
    WIDE,
    HandList,
    Lanes,
    Numbers,
    Rows,
)


@inlined
def _won(won: Vector, share: float, reach: Vector, beside: Vector, near: Numbers, c: int, d: int) -> Vector:
    return won + splat16(share) * reach * (beside + load16(near, c) + load16(near, d))


@entry
def add_equities(
    terms: Numbers, chips: Numbers, mine: Numbers, equity: Numbers, hands: HandList, rows: Rows, work: Lanes
) -> None:
    """Like `add_showdowns` against one opponent, from a table of each hand's equity against each other.

    The second opponent's cards block both hands exactly, but not the card still to come. `mine` lists my
    hands, and repeats some to make a multiple of `TOGETHER`.
    """
    width, start = hands.held.shape[1], zero()
    second, by_card, near, beside = work.second, work.around, work.sums, work.sums[52 * TOGETHER * WIDE :]
    while start < len(chips):
        count, start = next_batch(terms, chips, start, rows, width, work)
        if not count:
            return
        half = splat16(0)
        for card in range(52):
            held = splat16(0)
            for other in range(52):
                held = held + load16(second, WIDE * peek(hands.place, 52 * card + other))
            store(by_card, WIDE * card, held)
            half = half + splat16(0.25) * held
        for hand in range(len(equity)):
            a, b = peek(hands.cards, 2 * hand), peek(hands.cards, 2 * hand + 1)
            blocked = load16(by_card, WIDE * a) + load16(by_card, WIDE * b) - load16(second, WIDE * hand)
            store(beside, WIDE * hand, half - blocked)
        for first in range(0, len(mine), TOGETHER):
            for index in range(TOGETHER):
                hand = peek(mine, first + index)
                a, b = peek(hands.cards, 2 * hand), peek(hands.cards, 2 * hand + 1)
                own = splat16(0.5) * load16(beside, WIDE * hand)
                for card in range(52):
                    with_a, with_b = peek(hands.place, 52 * a + card), peek(hands.place, 52 * b + card)
                    twice = load16(second, WIDE * with_a) + load16(second, WIDE * with_b)
                    store(near, WIDE * (TOGETHER * card + index), own + twice)
            h0, h1, h2, h3 = (
                peek(mine, first),
                peek(mine, first + 1),
                peek(mine, first + 2),
                peek(mine, first + 3),
            )
            e0, e1, e2, e3 = equity[h0], equity[h1], equity[h2], equity[h3]
            w0, w1, w2, w3 = splat16(0), splat16(0), splat16(0), splat16(0)
            for other in range(len(equity)):
                c = TOGETHER * WIDE * peek(hands.cards, 2 * other)
                d = TOGETHER * WIDE * peek(hands.cards, 2 * other + 1)
                reach, free = load16(work.first, WIDE * other), load16(beside, WIDE * other)
                w0 = _won(w0, e0[other], reach, free, near, c, d)
                w1 = _won(w1, e1[other], reach, free, near, c + WIDE, d + WIDE)
                w2 = _won(w2, e2[other], reach, free, near, c + 2 * WIDE, d + 2 * WIDE)
                w3 = _won(w3, e3[other], reach, free, near, c + 3 * WIDE, d + 3 * WIDE)
            store(work.result, WIDE * h0, w0)
            store(work.result, WIDE * h1, w1)
            store(work.result, WIDE * h2, w2)
            store(work.result, WIDE * h3, w3)
        add_to_rows(work.result, work.factor, work.offsets[2 * WIDE :], count, width, rows.value)
