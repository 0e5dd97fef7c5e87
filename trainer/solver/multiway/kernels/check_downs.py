"""Quicker ways to value a turn that is checked down, for the look-ahead of a flop."""

from trainer.kernel_cache.jit import inlined, kernel
from trainer.solver.kernels.vectors import Vector, load16, maximum, peek, splat16, store
from trainer.solver.multiway.kernels.choices import entry
from trainer.solver.multiway.kernels.lanes import add_to_rows, zero
from trainer.solver.multiway.kernels.showdowns import PAIR, next_batch, sweep
from trainer.solver.multiway.records import (
    ANY_CARDS,
    BEAT_BOTH,
    WIDE,
    HandList,
    Lanes,
    Numbers,
    Rankings,
    Rows,
)

TOGETHER = 4  # of my hands, which share the loads of the opponent's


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


@kernel
def _rough_sweep(
    work: Lanes, order: Numbers, tie_end: Numbers, live: int, factor: float, below: Numbers, rough: Numbers
) -> None:
    """Adds one board's showdown as if no hand blocked another."""
    x, y = splat16(0), splat16(0)
    for place in range(live):
        store(below, PAIR * place, x)
        store(below, PAIR * place + WIDE, y)
        hand = WIDE * peek(order, place)
        x, y = x + load16(work.first, hand), y + load16(work.second, hand)
    store(below, PAIR * live, x)
    store(below, PAIR * live + WIDE, y)
    start = end = zero()
    for place in range(live):
        start = place if place == end else start
        hand, end = WIDE * peek(order, place), peek(tie_end, place)
        x = load16(below, PAIR * start) + load16(below, PAIR * end)
        y = load16(below, PAIR * start + WIDE) + load16(below, PAIR * end + WIDE)
        store(rough, hand, load16(rough, hand) + splat16(factor / 4) * x * y)


@entry
def add_sampled_showdowns(
    terms: Numbers, chips: Numbers, me: int, turn: Rankings, rivers: Rankings, sample: tuple[int, int],
    hands: HandList, rows: Rows, work: Lanes,
) -> None:  # fmt: skip
    """Like `add_showdowns` against both opponents, and equal to it in the mean over the samples.

    Every river is valued roughly. Those of the sample, a first river and a stride, correct the sum.
    """
    width, start, (first, stride) = hands.held.shape[1], zero(), sample
    rough, kept, below = work.sums, work.sums[WIDE * width :], work.sums[PAIR * width :]
    while start < len(chips):
        count, start = next_batch(terms, chips, start, rows, width, work)
        if not count:
            return
        sweep(hands, work, turn.order[0], turn.tie_end[0], turn.live[0], me, zero() + ANY_CARDS)
        x, y = splat16(0), splat16(0)
        for at in range(0, WIDE * width, WIDE):
            x, y = x + load16(work.first, at), y + load16(work.second, at)
        per_pair = splat16(1) / maximum(x * y, splat16(1e-35))
        for at in range(0, WIDE * width, WIDE):
            store(kept, at, load16(work.result, at) * per_pair)
            store(work.result, at, splat16(0))
            store(rough, at, splat16(0))
        for river in range(len(rivers.live)):
            order, tie_end, live = rivers.order[river], rivers.tie_end[river], rivers.live[river]
            sampled = river % stride == first
            _rough_sweep(work, order, tie_end, live, 1.0 - stride * sampled, below, rough)
            if sampled:
                sweep(hands, work, order, tie_end, live, me, zero() + BEAT_BOTH)
        for at in range(0, WIDE * width, WIDE):
            store(
                work.result,
                at,
                splat16(stride) * load16(work.result, at) + load16(kept, at) * load16(rough, at),
            )
        add_to_rows(work.result, work.factor, work.offsets[2 * WIDE :], count, width, rows.value)
