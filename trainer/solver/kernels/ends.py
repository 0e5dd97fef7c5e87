"""Values the ends of a street, sixteen at a time, so that card removal needs no gather.

An end is worth `follows * block + same * twin + each * unblocked` (see Program.end_pay). At a showdown
the block counts each weaker hand twice and each tied hand once; at a deal it is the next street's value.
"""

from trainer.solver.kernels.jit import inlined, kernel
from trainer.solver.kernels.pointers import ahead, bytes_ahead
from trainer.solver.kernels.records import (
    HIGH,
    LANES,
    LINKS,
    LOW,
    MOST_TIES,
    TOTAL,
    TWIN,
    Array,
    Boards,
    Scratch,
)
from trainer.solver.kernels.shorts import get_lanes, no_lanes, set_lanes
from trainer.solver.kernels.vectors import Vector, fence, opaque, peek, store
from trainer.solver.kernels.wide import WIDTH, load, splat, stack, turn_square

Blocks = tuple[Array, Array, Array]  # of floats or of shorts: the reach, its sums by card, and the showdowns
HAND = 2 * LINKS  # a hand's bytes in the links. It has twice as many numbers in a block


@inlined
def lane_start(lane: int, stride: int) -> int:
    """Where, in an array of blocks, this lane lies for the first hand."""
    return (lane & -LANES) * stride + (lane & LANES - 1)


@inlined
def links_of(boards: Boards, links: Array, board: int, player: int) -> Array:
    return ahead(links, (2 * board + player) * boards.stride * LINKS)


@kernel
def pack(work: Scratch, first: int, count: int, hands: int, stride: int) -> None:
    """Transposes the reach rows of `count` waiting ends, from `first` on, into `work.deals.reach`."""
    for lane in range(0, count, WIDTH):
        rows, block = ahead(work.lanes.reach, first + lane), ahead(work.deals.reach, lane_start(lane, stride))
        for hand in range(0, hands, WIDTH):
            turn_square(ahead(work.reach, hand), (rows, 1), ahead(block, LANES * hand), LANES)
        store(block, LANES * (stride - 1), splat(0))


@inlined
def _clear(by_card: Array) -> None:
    for card in range(52):
        set_lanes(by_card, LANES * card, no_lanes(by_card))


@inlined
def _add_hand(by_card: Array, links: Array, reach: Vector) -> None:
    high, low = peek(links, HIGH), peek(links, LOW)
    with_high, with_low = get_lanes(by_card, high), get_lanes(by_card, low)
    set_lanes(by_card, high, with_high + reach)
    set_lanes(by_card, low, with_low + reach)


@inlined
def _unblocked(by_card: Array, links: Array, total: Vector) -> Vector:
    return total - get_lanes(by_card, peek(links, HIGH)) - get_lanes(by_card, peek(links, LOW))


@kernel
def count_cards(links: Array, hands: int, reach: Array, by_card: Array) -> None:
    """Sums a block of the opponent's reach for each card."""
    _clear(by_card)
    total = no_lanes(by_card)
    for hand in range(hands):
        own = get_lanes(reach, LANES * hand)
        total = total + own
        _add_hand(by_card, ahead(links, LINKS * hand), own)
    set_lanes(by_card, TOTAL, total)


@kernel
def sweep(boards: Boards, board: int, me: int, blocks: Blocks) -> None:
    """Does what `count_cards` does, from the weakest hand up, and reads off the showdowns on the way."""
    mine, theirs = links_of(boards, boards.links, board, me), links_of(boards, boards.links, board, 1 - me)
    reach, by_card, block = blocks
    ties = ahead(boards.ties, 2 * MOST_TIES * board)
    my_ends, their_ends = ahead(ties, me), ahead(ties, 1 - me)
    _clear(by_card)
    total = no_lanes(by_card)
    my_hand = their_hand = 0
    for tie in range(boards.tie_count[board]):
        my_end, their_end = HAND * peek(my_ends, 2 * tie), HAND * peek(their_ends, 2 * tie)
        tied = my_hand
        while tied < my_end:
            set_lanes(block, 2 * tied, _unblocked(by_card, bytes_ahead(mine, tied), total))
            tied = opaque(tied + HAND)
        while their_hand < their_end:
            own = get_lanes(reach, 2 * their_hand)
            total = total + own
            _add_hand(by_card, bytes_ahead(theirs, their_hand), own)
            their_hand = opaque(their_hand + HAND)
        while my_hand < my_end:
            beaten = ahead(block, 2 * my_hand)
            set_lanes(
                beaten, 0, _unblocked(by_card, bytes_ahead(mine, my_hand), total) + get_lanes(beaten, 0)
            )
            my_hand = opaque(my_hand + HAND)
    set_lanes(by_card, TOTAL, total)
    while my_hand % (8 * HAND):  # or a table's padding would learn from whatever this thread did last
        set_lanes(block, 2 * my_hand, no_lanes(block))
        my_hand = opaque(my_hand + HAND)


@inlined
def _pay(links: Array, hands: int, work: Scratch, lane: int, part: int, reach: Array, totals: bool) -> None:
    by_card, block, lanes = ahead(work.by_card, part), ahead(work.block, part), work.lanes
    follows, same, each = load(lanes.follows, lane), load(lanes.same, lane), load(lanes.each, lane)
    worth, unblocked, total = stack(), stack(), load(by_card, TOTAL)
    for first in range(0, hands, WIDTH):
        for index in range(WIDTH):
            own = ahead(links, LINKS * (first + index))
            twin = load(reach, peek(own, TWIN))
            left = total - load(by_card, peek(own, HIGH)) - load(by_card, peek(own, LOW)) + twin
            found = follows * load(block, LANES * (first + index)) + same * twin + each * left
            store(worth, WIDTH * index, found)
            if totals:
                store(unblocked, WIDTH * index, left)
            fence()
        turn_square(worth, WIDTH, ahead(work.value, first), (ahead(lanes.target, lane), 1))
        if totals:
            fence()
            turn_square(unblocked, WIDTH, ahead(work.value, first), (ahead(lanes.unblocked, lane), 1))


@kernel
def pay_out(
    links: Array, hands: int, work: Scratch, first: int, count: int, reach: Array, totals: int
) -> None:
    """Writes the value rows of up to sixteen waiting ends, whose reach is the given block.

    The lanes before `totals` get their unblocked reach too.
    """
    for part in range(0, count, WIDTH):
        if first + part < totals:
            _pay(links, hands, work, first + part, part, ahead(reach, part), True)
        else:
            _pay(links, hands, work, first + part, part, ahead(reach, part), False)
