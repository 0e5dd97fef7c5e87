"""Values sixteen showdowns in 16-bit integers, in half the registers and cache that floats take.

Only training with half-precision tables does so: the rounding is as fine as theirs. Measuring uses floats.
Each lane's reach is scaled to sum to WHOLE. Sums of integers are exact, so card removal loses nothing.
"""

from trainer.solver.kernels.jit import inlined, kernel
from trainer.solver.kernels.pointers import ahead
from trainer.solver.kernels.records import HIGH, LANES, LINKS, LOW, TOTAL, TWIN, Array, Scratch
from trainer.solver.kernels.shorts import get_lanes, no_lanes, pair_up, set_lanes, split_pairs, times_fraction
from trainer.solver.kernels.vectors import fence, opaque, peek, store
from trainer.solver.kernels.wide import WIDTH, load, splat, turn_eight

WHOLE = 31_400  # each of 1,326 hands may be rounded up, and the sum must fit 15 bits
ONE = 65_536


@kernel
def pack_roughly(work: Scratch, first: int, count: int, hands: int, stride: int, dither: int) -> None:
    """Like `pack`. Where it rounds up shifts with `dither`, so a faint hand counts on average."""
    lanes, rough = work.lanes, work.rough
    offsets = load(rough.offsets, dither)
    for lane in range(0, count, 2):
        at, pairs = first + lane, ahead(rough.pairs, (lane >> 1) * stride)
        one, other = ahead(work.reach, lanes.reach[at]), ahead(work.reach, lanes.reach[at + 1])
        scale, other_scale = splat(WHOLE / lanes.mass[at]), splat(WHOLE / lanes.mass[at + 1])
        for hand in range(0, hands, WIDTH):
            both = pair_up(load(one, hand) * scale + offsets, load(other, hand) * other_scale + offsets)
            store(pairs, hand, both)
    for hand in range(0, hands, 8):
        turn_eight(ahead(rough.pairs, hand), stride, ahead(rough.reach, LANES * hand), 8)
    set_lanes(rough.reach, LANES * (stride - 1), no_lanes(rough.reach))


@inlined
def _unpack(
    pairs: Array, count: int, hands: int, stride: int, value: Array, rows: Array, units: Array
) -> None:
    for lane in range(0, count, 2):
        own = ahead(pairs, (lane >> 1) * stride)
        one, other = ahead(value, rows[lane]), ahead(value, rows[lane + 1])
        unit, other_unit = splat(units[lane]), splat(units[lane + 1])
        for hand in range(0, hands, WIDTH):
            low, high = split_pairs(load(own, hand))
            store(one, hand, low * unit)
            store(other, hand, high * other_unit)


@kernel
def pay_out_roughly(links: Array, hands: int, work: Scratch, first: int, count: int, stride: int) -> None:
    """Like `pay_out`. A showdown's `same` is its `follows`, and its `each` is below zero."""
    lanes, rough, totals = work.lanes, work.rough, min(work.lanes.middle - first, count)
    for lane in range(count + (count & 1)):
        wins, costs = lanes.follows[first + opaque(lane)], -lanes.each[first + lane]
        most, unit = 1.001 * max(2 * wins, costs, 1e-20), lanes.mass[first + lane] / (WHOLE * ONE)
        rough.fractions[lane], rough.fractions[LANES + lane] = int(ONE * wins / most), int(ONE * costs / most)
        rough.units[lane], rough.units[LANES + lane] = unit * most, unit
    by_card, square, lefts = rough.by_card, rough.square, ahead(rough.pairs, 8 * stride)
    total = get_lanes(by_card, TOTAL)
    for start in range(0, hands, 8):
        # Read here, since LLVM makes worse code of a product whose one side it can widen outside the loop.
        winning, costing = get_lanes(rough.fractions, 0), get_lanes(rough.fractions, LANES)
        for index in range(8):
            own = ahead(links, LINKS * (start + index))
            twin = get_lanes(rough.reach, peek(own, TWIN))
            left = total - get_lanes(by_card, peek(own, HIGH)) - get_lanes(by_card, peek(own, LOW)) + twin
            won = get_lanes(rough.block, LANES * (start + index)) + twin
            set_lanes(square, LANES * index, times_fraction(won, winning) - times_fraction(left, costing))
            set_lanes(square, LANES * (8 + index), left)
        turn_eight(square, 8, ahead(rough.pairs, start), stride)
        if totals > 0:
            fence()
            turn_eight(ahead(square, 8 * LANES), 8, ahead(lefts, start), stride)
    _unpack(rough.pairs, count, hands, stride, work.value, ahead(lanes.target, first), rough.units)
    _unpack(
        lefts, totals, hands, stride, work.value, ahead(lanes.unblocked, first), ahead(rough.units, LANES)
    )
