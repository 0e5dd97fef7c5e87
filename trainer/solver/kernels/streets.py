"""One street on one board."""

from trainer.solver.kernels.ends import count_cards, lane_start, links_of, pack, pay_out, sweep
from trainer.solver.kernels.jit import inlined, kernel
from trainer.solver.kernels.pointers import ahead
from trainer.solver.kernels.records import (
    CHUNK_ENDS,
    CHUNK_ROWS,
    LANES,
    LINKS,
    PARENT,
    RING,
    TRAIN,
    Array,
    Boards,
    Deals,
    Scratch,
    Step,
    Street,
)
from trainer.solver.kernels.rough import pack_roughly, pay_out_roughly
from trainer.solver.kernels.strategies import inherit
from trainer.solver.kernels.subtrees import (
    FIRST_LANE,
    NEXT_REACH,
    NEXT_VALUE,
    PAST_LANES,
    ascend,
    close_lanes,
    descend,
    start_afresh,
)
from trainer.solver.kernels.vectors import load16, opaque, peek, splat16, store
from trainer.solver.kernels.wide import WIDTH, load, splat, stack, turn_square


@kernel
def _enter(boards: Boards, board: int, you: int, above: Deals, lane: int, row: int, work: Scratch) -> None:
    """Copies WIDTH lanes from the street above into rows, in this board's order of hands."""
    parents, stride = ahead(links_of(boards, boards.links, board, you), PARENT), boards.stride
    block, rows = ahead(above.reach, lane_start(lane, stride)), ahead(work.reach, row * stride)
    store(work.mass, row, load(above.mass, lane))
    for hand in range(0, boards.hands[2 * board + you], WIDTH):
        turn_square(block, (ahead(parents, LINKS * hand), LINKS), ahead(rows, hand), stride)


@kernel
def _leave(boards: Boards, board: int, me: int, value: Array, lane: int, row: int, sums: Array) -> None:
    """The way back: adds WIDTH rows, times the board's chance, to the lanes of the street above."""
    parents, stride = ahead(links_of(boards, boards.links, board, me), PARENT), boards.stride
    block, rows = ahead(sums, lane_start(lane, stride)), ahead(value, row * stride)
    square, chance = stack(), splat(boards.chance[board])
    for hand in range(0, boards.hands[2 * board + me], WIDTH):
        turn_square(ahead(rows, hand), stride, square, WIDTH)
        for index in range(WIDTH):
            at = peek(parents, LINKS * (hand + index))
            store(block, at, load(block, at) + chance * load(square, WIDTH * index))


@inlined
def block_length(lanes: int, stride: int) -> int:
    return ((lanes + LANES - 1) & -LANES) * stride


@inlined
def clear(sums: Array, lanes: int, stride: int) -> None:
    for at in range(0, block_length(lanes, stride), LANES):
        store(sums, at, splat16(0))


@inlined
def _show_down(river: Street, board: int, step: Step, work: Scratch) -> None:
    """Values the waiting ends."""
    boards, me, rough = river.boards, step.me, work.rough
    first, count = close_lanes(work, boards.stride)
    my_hands, their_hands = boards.hands[2 * board + me], boards.hands[2 * board + 1 - me]
    for lane in range(first, first + count, LANES):
        width, mine = min(LANES, first + count - lane), links_of(boards, boards.links, board, me)
        if river.tables.half and step.mode == TRAIN:
            pack_roughly(work, lane, width, their_hands, boards.stride, step.dither + (board & 31))
            sweep(boards, board, me, (rough.reach, rough.by_card, rough.block))
            pay_out_roughly(mine, my_hands, work, lane, width, boards.stride)
        else:
            pack(work, lane, width, their_hands, boards.stride)
            sweep(boards, board, me, (work.deals.reach, work.by_card, work.block))
            pay_out(mine, my_hands, work, lane, width, work.deals.reach, work.lanes.middle)


@inlined
def _chunk_is_full(work: Scratch) -> bool:
    """A chunk should stay in the cache, and had best end with its last block nearly full."""
    ends = work.cursor[PAST_LANES] - work.cursor[FIRST_LANE]
    rows = max(work.cursor[NEXT_REACH], work.cursor[NEXT_VALUE])
    return ends >= CHUNK_ENDS or rows >= CHUNK_ROWS or (ends > 0 and -ends & 15 < 3)


@kernel
def play_rivers(
    river: Street, boards: tuple[int, int], step: Step, work: Scratch, above: Deals, sums: Array
) -> None:
    """Plays the roots in `above` on a span of river boards, and sets `sums` to their values.

    The roots take the first RING rows in turn. A board with no chance is left out.
    """
    roots = above.used[0]
    clear(sums, roots, river.boards.stride)
    for board in range(boards[0], boards[1]):
        if not river.boards.chance[board]:
            continue
        for player in range(2 * step.inherit):
            inherit(river, board, player)
        start_afresh(work, RING)
        done = left = 0
        for lane in range(roots):
            if lane % WIDTH == 0:
                _enter(river.boards, board, 1 - step.me, above, lane, lane % RING, work)
            descend(river, board, above.roots[lane], lane % RING, step, work, True)
            if lane + 1 == min(roots, left + RING) or _chunk_is_full(work):
                _show_down(river, board, step, work)
                while done <= lane:
                    ascend(river, board, above.roots[done], done % RING, step, work)
                    done += 1
                    if done == roots or done % WIDTH == 0:
                        _leave(river.boards, board, step.me, work.value, left, left % RING, sums)
                        left = done
                start_afresh(work, RING)


@kernel
def open_street(street: Street, board: int, step: Step, work: Scratch, above: Deals) -> None:
    """The way down through a flop or turn: it leaves the reach of each deal in `work.deals`."""
    boards, roots = street.boards, above.used[0]
    for lane in range(0, roots, WIDTH):
        _enter(boards, board, 1 - step.me, above, lane, lane, work)
    start_afresh(work, block_length(roots, 1))
    for row in range(roots):
        descend(street, board, above.roots[row], row, step, work, False)
    first, count = close_lanes(work, boards.stride)
    pack(work, first, count, boards.hands[2 * board + 1 - step.me], boards.stride)
    work.deals.used[0] = count
    for lane in range(count):
        work.deals.roots[opaque(lane)] = work.lanes.number[first + lane]
        work.deals.mass[lane] = work.lanes.mass[first + lane]


@kernel
def average_mirrors(boards: Boards, board: int, me: int, sums: Array, block: Array) -> None:
    """Averages each hand over its twins in other suits, which stands in for the cards not dealt."""
    mirrors = ahead(boards.mirrors, (2 * board + me) * boards.most_mirrors * boards.stride)
    count = boards.mirror_count[board]
    for hand in range(boards.hands[2 * board + me]):
        total = splat16(0)
        for mirror in range(count):
            total = total + load16(sums, LANES * peek(mirrors, mirror * boards.stride + hand))
        store(block, LANES * hand, total * splat16(1 / count))


@kernel
def close_street(street: Street, board: int, step: Step, work: Scratch, above: Deals, sums: Array) -> None:
    """The way back up, from the values in `work.sums`. It sets `sums` to the values of the roots."""
    boards, me, roots, count = street.boards, step.me, above.used[0], work.deals.used[0]
    mine, theirs = (
        links_of(boards, boards.paid_links, board, me),
        links_of(boards, boards.links, board, 1 - me),
    )
    first, hands = work.cursor[FIRST_LANE], ahead(boards.hands, 2 * board)
    for lane in range(0, count, LANES):
        reach = ahead(work.deals.reach, lane * boards.stride)
        average_mirrors(boards, board, me, ahead(work.sums, lane * boards.stride), work.block)
        count_cards(theirs, hands[1 - me], reach, work.by_card)
        pay_out(mine, hands[me], work, first + lane, min(LANES, count - lane), reach, first + count)
    for row in range(roots):
        ascend(street, board, above.roots[row], row, step, work)
    clear(sums, roots, boards.stride)
    for lane in range(0, roots, WIDTH):
        _leave(boards, board, me, work.value, lane, lane, sums)
