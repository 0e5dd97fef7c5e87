"""Values the ends of betting lines, sixteen at a time, with exact card removal among three hands.

Let x and y be the opponents' reach over the hands that I beat. The weight of their pairs that share no
card with each other or with me follows from running totals for each card, and from the hands that hold
one of my cards. A sweep counts the hands in from the weakest up. It reads each tie when half of it has
been counted, which is right but for three-way ties: those get a twelfth more, in a sweep of their own.
"""

from trainer.kernel_cache.jit import inlined, kernel
from trainer.solver.kernels.vectors import Vector, load16, peek, splat16, store
from trainer.solver.multiway.kernels.choices import entry
from trainer.solver.multiway.kernels.lanes import add_to_rows, to_lanes, zero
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

PAIR = 2 * WIDE  # x and y lie side by side
LINKS = 104  # integers for each card
Totals = tuple[Vector, Vector, Vector]  # of x; of y; and of the pairs that share a card, negated


@inlined
def _nothing() -> Totals:
    return splat16(0), splat16(0), splat16(0)


@inlined
def _link(hands: HandList, work: Lanes, hand: int) -> None:
    for side in range(2):
        card = peek(hands.cards, 2 * hand + side)
        count = peek(work.counts, card)
        at = LINKS * card + count
        work.links[at], work.links[at + 1] = PAIR * hand, peek(hands.cards, 2 * hand + 1 - side)
        work.counts[card] = count + 2


@inlined
def _forget(hands: HandList, work: Lanes, order: Numbers, first: int, end: int) -> None:
    for place in range(first, end):
        hand = peek(order, place)
        store(work.added, PAIR * hand, splat16(0))
        store(work.added, PAIR * hand + WIDE, splat16(0))
        for side in range(2):
            card = peek(hands.cards, 2 * hand + side)
            store(work.by_card, PAIR * card, splat16(0))
            store(work.by_card, PAIR * card + WIDE, splat16(0))
            work.counts[card] = 0


@inlined
def _count_in(hands: HandList, work: Lanes, hand: int, x: Vector, y: Vector, totals: Totals) -> Totals:
    high, low = PAIR * peek(hands.cards, 2 * hand), PAIR * peek(hands.cards, 2 * hand + 1)
    added, by_card, own = work.added, work.by_card, PAIR * hand
    x_own, x_high, x_low = load16(added, own), load16(by_card, high), load16(by_card, low)
    y_own, y_high, y_low = (
        load16(added, own + WIDE),
        load16(by_card, high + WIDE),
        load16(by_card, low + WIDE),
    )
    store(added, own, x_own + x)
    store(added, own + WIDE, y_own + y)
    store(by_card, high, x_high + x)
    store(by_card, high + WIDE, y_high + y)
    store(by_card, low, x_low + x)
    store(by_card, low + WIDE, y_low + y)
    clashes = x * (y_own - y_high - y_low - y) + y * (x_own - x_high - x_low)
    return totals[0] + x, totals[1] + y, totals[2] + clashes


@inlined
def _around(work: Lanes, card: int, stamp: int) -> Vector:
    """The pairs in which one hand holds the card, and the other shares its second card and no more."""
    if peek(work.counts, 52 + card) == stamp:
        return load16(work.around, WIDE * card)
    first, second = splat16(0), splat16(0)
    for at in range(LINKS * card, LINKS * card + peek(work.counts, card), 2):
        hand, other = peek(work.links, at), PAIR * peek(work.links, at + 1)
        x, y = load16(work.added, hand), load16(work.added, hand + WIDE)
        first = first + x * (load16(work.by_card, other + WIDE) - y)
        second = second + y * (load16(work.by_card, other) - x)
    store(work.around, WIDE * card, first + second)
    work.counts[52 + card] = stamp
    return first + second


@inlined
def _beaten(hands: HandList, work: Lanes, hand: int, totals: Totals, stamp: int) -> Vector:
    """The weight of the pairs counted so far that can be dealt beside this hand."""
    a, b = peek(hands.cards, 2 * hand), peek(hands.cards, 2 * hand + 1)
    if peek(work.counts, a) > peek(work.counts, b):
        a, b = b, a
    added, by_card = work.added, work.by_card
    first, second = _around(work, a, stamp), _around(work, b, stamp)
    for at in range(LINKS * a, LINKS * a + peek(work.counts, a), 2):
        with_a, with_b = peek(work.links, at), PAIR * peek(hands.place, 52 * b + peek(work.links, at + 1))
        first = first - load16(added, with_a) * load16(added, with_b + WIDE)
        second = second - load16(added, with_a + WIDE) * load16(added, with_b)
    x, y = load16(added, PAIR * hand), load16(added, PAIR * hand + WIDE)
    x_a, y_a = load16(by_card, PAIR * a) - x, load16(by_card, PAIR * a + WIDE) - y
    x_b, y_b = load16(by_card, PAIR * b) - x, load16(by_card, PAIR * b + WIDE) - y
    apart = (totals[0] - x_a - x_b - x) * (totals[1] - y_a - y_b - y) + totals[2]
    return apart + (first + second) + (x_a * y_a + x_b * y_b + x * y)


@inlined
def _count_all(
    hands: HandList, work: Lanes, order: Numbers, span: tuple[int, int], x: float, y: float, link: bool,
    totals: Totals,
) -> Totals:  # fmt: skip
    """Counts in the shares `x` and `y` of the hands in a span of the order."""
    for place in range(span[0], span[1]):
        hand = peek(order, place)
        if link:
            _link(hands, work, hand)
        first, second = load16(work.first, WIDE * hand), load16(work.second, WIDE * hand)
        totals = _count_in(hands, work, hand, first * splat16(x), second * splat16(y), totals)
    return totals


@inlined
def _read_all(
    hands: HandList, work: Lanes, order: Numbers, span: tuple[int, int], me: int, share: float, totals: Totals
) -> None:
    stamp = work.counts[104] = peek(work.counts, 104) + 1
    for place in range(span[0], span[1]):
        hand = peek(order, place)
        if hands.held[me, hand]:
            won = splat16(share) * _beaten(hands, work, hand, totals, stamp)
            store(work.result, WIDE * hand, load16(work.result, WIDE * hand) + won)


@kernel
def sweep(
    hands: HandList, work: Lanes, order: Numbers, tie_end: Numbers, live: int, me: int, kind: int
) -> None:
    """Adds one board to the result. Unless I must beat both, the second opponent's cards only block."""
    for card in range(52, 105):
        work.counts[card] = 0
    totals, both, place = _nothing(), kind == BEAT_BOTH, zero()
    while place < live and (both or not place):
        end = peek(tie_end, place) if both else live
        if not both or end - place > 2:
            beats_first = both or kind == ANY_CARDS
            totals = _count_all(hands, work, order, (place, end), 1.0 * beats_first, 1.0, True, _nothing())
            if beats_first:
                _read_all(hands, work, order, (place, end), me, 1 / 12 if both else 1.0, totals)
            if both:
                _forget(hands, work, order, place, end)
                totals = _nothing()
        place = end
    place = zero()
    while place < live and kind != ANY_CARDS:
        tie = place, peek(tie_end, place)
        totals = _count_all(hands, work, order, tie, 0.5, 0.5 * both, both, totals)
        _read_all(hands, work, order, tie, me, 1.0, totals)
        totals = _count_all(hands, work, order, tie, 0.5, 0.5 * both, False, totals)
        place = tie[1]
    _forget(hands, work, order, zero(), live)


@kernel
def next_batch(
    terms: Numbers, chips: Numbers, start: int, rows: Rows, width: int, work: Lanes
) -> tuple[int, int]:
    """Takes up to sixteen terms that are not skipped. Gives their number, and where the rest start."""
    count = zero()
    while start < len(chips) and count < WIDE:
        weight = rows.weight[terms[start, 2]]
        if weight > 0:
            for part in range(3):
                work.offsets[WIDE * part + count] = terms[start, part] * width
            work.factor[count] = chips[start] * weight
            count += 1
        start += 1
    for lane in range(count, WIDE):
        work.offsets[lane], work.offsets[WIDE + lane] = work.offsets[0], work.offsets[WIDE]
    if count:
        to_lanes(rows.reach, work.offsets, count, width, work.first)
        to_lanes(rows.reach, work.offsets[WIDE:], count, width, work.second)
        for hand in range(width):
            store(work.result, WIDE * hand, splat16(0))
    return count, start


@entry
def add_showdowns(
    terms: Numbers, chips: Numbers, kind: int, me: int, boards: Rankings, hands: HandList, rows: Rows,
    work: Lanes,
) -> None:  # fmt: skip
    """A term is two reach rows and a node. Adds its chips times my share, summed over the boards."""
    width, start = hands.held.shape[1], zero()
    while start < len(chips):
        count, start = next_batch(terms, chips, start, rows, width, work)
        for board in range(len(boards.live) if count else 0):
            sweep(hands, work, boards.order[board], boards.tie_end[board], boards.live[board], me, kind)
        add_to_rows(work.result, work.factor, work.offsets[2 * WIDE :], count, width, rows.value)
