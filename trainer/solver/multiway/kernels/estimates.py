"""Quick estimates of a checked-down turn, which a flop's look-ahead trains on. No measurement uses them.

They work on classes: hands that differ only in suits that can make no flush are as strong on every river.
"""

from trainer.kernel_cache.jit import inlined, kernel
from trainer.solver.kernels.vectors import Vector, if_above, load16, maximum, peek, splat16, store
from trainer.solver.multiway.kernels.choices import entry
from trainer.solver.multiway.kernels.lanes import add_to_rows, sum_classes, zero
from trainer.solver.multiway.kernels.showdowns import PAIR, next_batch, sweep
from trainer.solver.multiway.records import (
    ANY_CARDS,
    BEAT_BOTH,
    BEAT_NEXT,
    HOLDERS,
    RIVERS,
    TOGETHER,
    WIDE,
    Classes,
    HandList,
    Lanes,
    Numbers,
    Rankings,
    Rows,
)

TINY = 1e-35
CARD = 4 * WIDE  # a card's sums: of x, of y, of x where y leaves it free, and of the pairs linked through it
UNBLOCKED = (RIVERS - 6) / (RIVERS - 2)  # of the rivers that I leave, those that the others leave too


@inlined
def _add(sums: Numbers, at: int, value: Vector) -> None:
    store(sums, at, load16(sums, at) + value)


@kernel
def _count_deals(hands: HandList, work: Lanes, deals: Numbers, free: Numbers, met: Numbers) -> None:
    """For each hand: its `deals`; x times the part of y that it leaves `free`; and the sum of that, `met`.

    Pairs that hold both my cards and clash as well, about 1 in 10,000, are counted wrongly.
    """
    sums, count = work.sums, len(hands.cards)
    for at in range(0, 52 * CARD, WIDE):
        store(sums, at, splat16(0))
    x_all, y_all, free_all = splat16(0), splat16(0), splat16(0)
    for hand in range(count):
        x, y = load16(work.first, WIDE * hand), load16(work.second, WIDE * hand)
        x_all, y_all = x_all + x, y_all + y
        for side in range(2):
            card = CARD * peek(hands.cards, 2 * hand + side)
            _add(sums, card, x)
            _add(sums, card + WIDE, y)
    for hand in range(count):
        a, b = CARD * peek(hands.cards, 2 * hand), CARD * peek(hands.cards, 2 * hand + 1)
        x, y = load16(work.first, WIDE * hand), load16(work.second, WIDE * hand)
        own = x * (y_all - load16(sums, a + WIDE) - load16(sums, b + WIDE) + y)
        store(free, WIDE * hand, own)
        free_all = free_all + own
        _add(sums, a + 2 * WIDE, own)
        _add(sums, b + 2 * WIDE, own)
        _add(sums, a + 3 * WIDE, y * (load16(sums, b) - x))
        _add(sums, b + 3 * WIDE, y * (load16(sums, a) - x))
    for hand in range(count):
        a, b = CARD * peek(hands.cards, 2 * hand), CARD * peek(hands.cards, 2 * hand + 1)
        x, y = load16(work.first, WIDE * hand), load16(work.second, WIDE * hand)
        x_held = load16(sums, a) + load16(sums, b) - x
        y_held = load16(sums, a + WIDE) + load16(sums, b + WIDE) - y
        faced = free_all - load16(sums, a + 2 * WIDE) - load16(sums, b + 2 * WIDE) + load16(free, WIDE * hand)
        linked = load16(sums, a + 3 * WIDE) + load16(sums, b + 3 * WIDE) - y * (x_held - x)
        store(met, WIDE * hand, faced)
        store(deals, WIDE * hand, maximum(faced - y_held * (x_all - x_held) + linked, splat16(0)))


@kernel
def _add_wins(
    equity: Numbers, items: Numbers, count: int, class_of: Numbers, reach: Numbers, sign: float, won: Numbers
) -> None:
    """Plays some hands, or classes, against each other. `items` is padded to a multiple of `TOGETHER`."""
    for first in range(0, count, TOGETHER):
        i0, i1, i2, i3 = (
            peek(items, first), peek(items, first + 1), peek(items, first + 2), peek(items, first + 3),
        )  # fmt: skip
        e0, e1 = equity[peek(class_of, i0)], equity[peek(class_of, i1)]
        e2, e3 = equity[peek(class_of, i2)], equity[peek(class_of, i3)]
        w0, w1, w2, w3 = splat16(0), splat16(0), splat16(0), splat16(0)
        for index in range(count):
            other = peek(items, index)
            theirs, kind = load16(reach, WIDE * other), peek(class_of, other)
            w0, w1 = w0 + splat16(e0[kind]) * theirs, w1 + splat16(e1[kind]) * theirs
            w2, w3 = w2 + splat16(e2[kind]) * theirs, w3 + splat16(e3[kind]) * theirs
        _add(won, WIDE * i0, splat16(sign) * w0)
        _add(won, WIDE * i1, splat16(sign) * w1)
        _add(won, WIDE * i2, splat16(sign) * w2)
        _add(won, WIDE * i3, splat16(sign) * w3)


@kernel
def _beat_one(
    hands: HandList, classes: Classes, work: Lanes, deals: Numbers, free: Numbers, met: Numbers, room: Numbers
) -> None:
    """Classes play classes, and then the hands that share a card are taken out again."""
    count, won = len(classes.equity) - TOGETHER, room[WIDE * len(classes.equity) :]
    sum_classes(free, classes, len(hands.cards), room)
    for at in range(0, WIDE * len(classes.equity), WIDE):
        store(won, at, splat16(0))
    _add_wins(classes.equity, classes.numbers, count, classes.numbers, room, 1.0, won)
    for card in range(52):
        holders = hands.holders[card]
        _add_wins(classes.equity, holders, peek(holders, HOLDERS), classes.of_hand, free, -1.0, work.result)
    for hand in range(len(hands.cards)):
        at, kind = WIDE * hand, peek(classes.of_hand, hand)
        own = splat16(classes.equity[kind, kind]) * load16(free, at)
        share = (load16(won, WIDE * kind) + load16(work.result, at) + own) / maximum(
            load16(met, at), splat16(TINY)
        )
        share = if_above(share, splat16(1), splat16(1), maximum(share, splat16(0)))
        store(work.result, at, share * load16(deals, at))


@kernel
def _rough_river(
    ranks: Rankings, river: int, x_of: Numbers, y_of: Numbers, below: Numbers, won: Numbers
) -> None:
    """Four times each class's share of one showdown, as if no hand blocked another."""
    order, tie_end, live = ranks.order[river], ranks.tie_end[river], ranks.live[river]
    x, y = splat16(0), splat16(0)
    for place in range(live):
        store(below, PAIR * place, x)
        store(below, PAIR * place + WIDE, y)
        kind = WIDE * peek(order, place)
        x, y = x + load16(x_of, kind), y + load16(y_of, kind)
    store(below, PAIR * live, x)
    store(below, PAIR * live + WIDE, y)
    start = end = zero()
    for place in range(live):
        start = place if place == end else start
        end = peek(tie_end, place)
        x = load16(below, PAIR * start) + load16(below, PAIR * end)
        y = load16(below, PAIR * start + WIDE) + load16(below, PAIR * end + WIDE)
        store(won, WIDE * peek(order, place), x * y)
    for place in range(live, len(order)):
        store(won, WIDE * peek(order, place), splat16(0))


@kernel
def _beat_both(
    hands: HandList, classes: Classes, rivers: Rankings, sample: tuple[int, int], me: int, work: Lanes,
    deals: Numbers, rough: Numbers, room: Numbers,
) -> None:  # fmt: skip
    """Every river is valued roughly. Those of the sample correct the sum, which is exact in the mean."""
    (first, stride), size, count = sample, WIDE * len(classes.equity), len(hands.cards)
    y_of, won, total, below = room[size:], room[2 * size :], room[3 * size :], room[4 * size :]
    sum_classes(work.first, classes, count, room)
    sum_classes(work.second, classes, count, y_of)
    x, y = splat16(0), splat16(0)
    for at in range(0, size, WIDE):
        x, y = x + load16(room, at), y + load16(y_of, at)
        store(total, at, splat16(0))
        store(won, at, splat16(0))
    for at in range(0, WIDE * count, WIDE):
        store(rough, at, splat16(0))
    for river in range(RIVERS):
        _rough_river(classes.ranks, river, room, y_of, below, won)
        factor, holders = (
            splat16(1 - stride * (river % stride == first)),
            hands.holders[classes.rivers[river]],
        )
        for at in range(0, size, WIDE):
            _add(total, at, factor * load16(won, at))
        for index in range(peek(holders, HOLDERS)):
            hand = peek(holders, index)
            held = factor * load16(won, WIDE * peek(classes.of_hand, hand))
            store(rough, WIDE * hand, load16(rough, WIDE * hand) - held)
        if river % stride == first:
            order, tie_end = rivers.order[river], rivers.tie_end[river]
            sweep(hands, work, order, tie_end, rivers.live[river], me, zero() + BEAT_BOTH)
    per_pair = splat16(UNBLOCKED / 4) / maximum(x * y, splat16(TINY))
    for hand in range(count):
        at = WIDE * hand
        roughly = load16(rough, at) + load16(total, WIDE * peek(classes.of_hand, hand))
        store(
            work.result,
            at,
            splat16(stride) * load16(work.result, at) + load16(deals, at) * per_pair * roughly,
        )


@entry
def add_estimates(
    terms: Numbers, chips: Numbers, kind: int, me: int, classes: Classes, rivers: Rankings,
    sample: tuple[int, int], hands: HandList, rows: Rows, work: Lanes,
) -> None:  # fmt: skip
    """Like `add_showdowns` over a turn's rivers. `sample` is a first river and a stride."""
    width, start = hands.held.shape[1], zero()
    deals = work.sums[52 * CARD :]
    free, met, room = deals[WIDE * width :], deals[2 * WIDE * width :], deals[3 * WIDE * width :]
    while start < len(chips):
        count, start = next_batch(terms, chips, start, rows, width, work)
        if not count:
            return
        _count_deals(hands, work, work.result if kind == ANY_CARDS else deals, free, met)
        if kind == BEAT_NEXT:
            _beat_one(hands, classes, work, deals, free, met, room)
        elif kind == BEAT_BOTH:
            _beat_both(hands, classes, rivers, sample, me, work, deals, free, room)
        for card in classes.board:
            for index in range(peek(hands.holders[card], HOLDERS)):
                store(work.result, WIDE * peek(hands.holders[card], index), splat16(0))
        add_to_rows(work.result, work.factor, work.offsets[2 * WIDE :], count, width, rows.value)
