"""One street on one board."""

from trainer.solver.kernels.ends import count_cards, lane_start, links_of, pack, pay_out, sweep
from trainer.solver.kernels.jit import inlined, kernel
from trainer.solver.kernels.pointers import ahead, bytes_ahead
from trainer.solver.kernels.records import (
    CHUNK_ENDS,
    CHUNK_ROWS,
    FIRST_SLOT,
    LANES,
    LINKS,
    PARENT,
    ROOT_COLUMNS,
    Array,
    Boards,
    Deals,
    Scratch,
    Step,
    Street,
)
from trainer.solver.kernels.strategies import padded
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
from trainer.solver.kernels.vectors import load16, peek, splat16, store
from trainer.solver.kernels.wide import WIDTH, load, splat, stack, turn_square


@kernel
def _enter(boards: Boards, board: int, you: int, above: Deals, first: int, count: int, reach: Array) -> None:
    """Copies `count` lanes from the street above into the first rows, in this board's order of hands."""
    parents, stride = ahead(links_of(boards, boards.links, board, you), PARENT), boards.stride
    for row in range(0, count, WIDTH):
        block = ahead(above.reach, lane_start(first + row, stride))
        for hand in range(0, boards.hands[2 * board + you], WIDTH):
            places = ahead(parents, LINKS * hand), LINKS
            turn_square(block, places, ahead(reach, row * stride + hand), stride)


@kernel
def _leave(boards: Boards, board: int, me: int, value: Array, first: int, count: int, sums: Array) -> None:
    """The way back: adds the first rows, times the board's chance, to the lanes of the street above."""
    parents, stride = ahead(links_of(boards, boards.links, board, me), PARENT), boards.stride
    square, chance = stack(), splat(boards.chance[board])
    for row in range(0, count, WIDTH):
        block = ahead(sums, lane_start(first + row, stride))
        for hand in range(0, boards.hands[2 * board + me], WIDTH):
            turn_square(ahead(value, row * stride + hand), stride, square, WIDTH)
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
def _span(river: Street, board: int, player: int, roots: tuple[int, int]) -> tuple[int, int]:
    """In bytes: where the player's tables start for the first root, and their length through the second."""
    slots, size = ahead(river.program.roots, FIRST_SLOT + player), 2 if river.tables.half else 4
    first, past = slots[ROOT_COLUMNS * roots[0]], slots[ROOT_COLUMNS * (roots[1] + 1)]
    row = size * padded(river.boards.hands[2 * board + player])
    return size * river.tables.start[2 * board + player] + row * first, row * (past - first)


@inlined
def _show_down(river: Street, board: int, me: int, roots: tuple[int, int], work: Scratch) -> None:
    """Values the waiting ends. Next come my tables for these roots, and the opponent's for those after."""
    boards, tables, you = river.boards, river.tables, 1 - me
    first, count = close_lanes(work, boards.stride)
    my_hands, their_hands = boards.hands[2 * board + me], boards.hands[2 * board + you]
    my_next, my_length = _span(river, board, me, roots)
    their_next, their_length = _span(river, board, you, roots)
    their_next += their_length
    blocks = max((count + LANES - 1) // LANES, 1)
    my_stride = min(my_length // blocks, 64 * my_hands)
    their_stride = min(2 * their_length // blocks, 64 * their_hands)
    for lane in range(first, first + count, LANES):
        width, mine = min(LANES, first + count - lane), links_of(boards, boards.links, board, me)
        pack(work, lane, width, their_hands, boards.stride)
        regrets = bytes_ahead(tables.regret, my_next), bytes_ahead(tables.regret, their_next)
        sweep(boards, board, me, work, (regrets[0], regrets[1], bytes_ahead(tables.average, their_next)))
        pay_out(mine, my_hands, work, lane, width, work.deals.reach, work.lanes.middle)
        my_next, their_next = my_next + my_stride, their_next + their_stride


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
    """Plays the roots in `above` on a span of river boards, and sets `sums` to their values."""
    clear(sums, above.used[0], river.boards.stride)
    for board in range(boards[0], boards[1]):
        for first in range(0, above.used[0], LANES):
            count, done = min(LANES, above.used[0] - first), 0
            _enter(river.boards, board, 1 - step.me, above, first, count, work.reach)
            start_afresh(work, LANES)
            for row in range(count):
                descend(river, board, above.roots[first + row], row, step, work, True)
                if row == count - 1 or _chunk_is_full(work):
                    roots = above.roots[first + done], above.roots[first + row]
                    _show_down(river, board, step.me, roots, work)
                    for waiting in range(done, row + 1):
                        ascend(river, board, above.roots[first + waiting], waiting, step, work)
                    start_afresh(work, LANES)
                    done = row + 1
            _leave(river.boards, board, step.me, work.value, first, count, sums)


@kernel
def open_street(street: Street, board: int, step: Step, work: Scratch, above: Deals) -> None:
    """The way down through a flop or turn: it leaves the reach of each deal in `work.deals`."""
    boards, roots = street.boards, above.used[0]
    _enter(boards, board, 1 - step.me, above, 0, roots, work.reach)
    start_afresh(work, block_length(roots, 1))
    for row in range(roots):
        descend(street, board, above.roots[row], row, step, work, False)
    first, count = close_lanes(work, boards.stride)
    pack(work, first, count, boards.hands[2 * board + 1 - step.me], boards.stride)
    work.deals.used[0] = count
    for lane in range(count):
        work.deals.roots[lane] = work.lanes.number[first + lane]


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
    _leave(boards, board, me, work.value, 0, roots, sums)
