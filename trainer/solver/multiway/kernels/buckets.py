"""Plays a turn's rivers with hands in buckets, and adds what their betting changes to the check-down.

The buckets of a river run from the weakest up, and no hand blocks another. A row holds every river's
weakest bucket, then every river's next, so that a vector is sixteen rivers.
"""

from trainer.kernel_cache.jit import inlined, kernel
from trainer.solver.kernels.vectors import lane_sum, load, load16, maximum, peek, splat16, store
from trainer.solver.multiway.kernels.choices import ascend, descend, entry
from trainer.solver.multiway.kernels.lanes import add_to_rows, sum_classes, to_lanes, zero
from trainer.solver.multiway.records import (
    ANY_CARDS,
    BEAT_BOTH,
    BEAT_NEXT,
    BEAT_PREVIOUS,
    BUCKET_ROW,
    FOLLOW,
    LEARN,
    REACH_ROWS,
    RIVERS,
    WIDE,
    Classes,
    Forest,
    Lanes,
    Numbers,
    Regrets,
    Rows,
    Visit,
)

SUMS = WIDE * (BUCKET_ROW + 1)  # the last one is for hands that hold the river
BATCH = WIDE * BUCKET_ROW
RIVER_CHANCE = 1 / (RIVERS - 6)  # three hands are out of the deck


@kernel
def _add_shares(reach: Numbers, x: int, y: int, pay: Numbers, factor: float, value: Numbers, at: int) -> None:
    always, both = splat16(factor * pay[ANY_CARDS]), splat16(factor * pay[BEAT_BOTH])
    first, second = splat16(factor * pay[BEAT_NEXT]), splat16(factor * pay[BEAT_PREVIOUS])
    shown = pay[BEAT_NEXT] + pay[BEAT_PREVIOUS] + pay[BEAT_BOTH] > 0
    for river in range(0, RIVERS, WIDE):
        x_all, y_all, x_below, y_below = splat16(0), splat16(0), splat16(0), splat16(0)
        for place in range(river, BUCKET_ROW, RIVERS):
            x_all, y_all = x_all + load16(reach, x + place), y_all + load16(reach, y + place)
        sure, over_x, over_y = always * x_all * y_all, first * y_all, second * x_all
        if not shown:
            for place in range(at + river, at + BUCKET_ROW, RIVERS):
                store(value, place, load16(value, place) + sure)
            continue
        for place in range(river, BUCKET_ROW, RIVERS):
            x_tied, y_tied = load16(reach, x + place), load16(reach, y + place)
            x_won, y_won = x_below + splat16(0.5) * x_tied, y_below + splat16(0.5) * y_tied
            three_way = x_won * y_won + splat16(1 / 12) * x_tied * y_tied
            won = sure + over_x * x_won + over_y * y_won + both * three_way
            store(value, at + place, load16(value, at + place) + won)
            x_below, y_below = x_below + x_tied, y_below + y_tied


@inlined
def _held_bucket(classes: Classes, hand: int, side: int) -> int:
    river = peek(classes.held_rivers, 2 * hand + side)
    return WIDE * peek(classes.buckets, RIVERS * peek(classes.of_hand, hand) + river)


@kernel
def _pour(lanes: Numbers, classes: Classes, scale: Numbers, sums: Numbers) -> None:
    """From hands into buckets, a class at a time. Each hand is then taken out of the rivers that it holds."""
    hands, by_class = len(classes.held_rivers), sums[SUMS:]
    for place in range(0, SUMS, WIDE):
        store(sums, place, splat16(0))
    for hand in range(hands):
        store(lanes, WIDE * hand, load16(lanes, WIDE * hand) * splat16(scale[hand]))
    sum_classes(lanes, classes, hands, by_class)
    for first in range(0, RIVERS, WIDE):
        for kind in range(len(classes.buckets) - 1):
            reach = load16(by_class, WIDE * kind)
            for river in range(first, first + WIDE):
                at = WIDE * peek(classes.buckets, RIVERS * kind + river)
                store(sums, at, load16(sums, at) + reach)
    for hand in range(hands):
        for side in range(2):
            at = _held_bucket(classes, hand, side)
            store(sums, at, maximum(load16(sums, at) - load16(lanes, WIDE * hand), splat16(0)))


@kernel
def _draw(sums: Numbers, classes: Classes, scale: Numbers, lanes: Numbers) -> None:
    """From buckets back to hands."""
    by_class = sums[SUMS:]
    store(sums, WIDE * BUCKET_ROW, splat16(0))
    for kind in range(len(classes.buckets)):
        even, odd = splat16(0), splat16(0)
        for river in range(RIVERS * kind, RIVERS * (kind + 1), 2):
            even = even + load16(sums, WIDE * peek(classes.buckets, river))
            odd = odd + load16(sums, WIDE * peek(classes.buckets, river + 1))
        store(by_class, WIDE * kind, even + odd)
    for hand in range(len(classes.held_rivers)):
        held = load16(sums, _held_bucket(classes, hand, 0)) + load16(sums, _held_bucket(classes, hand, 1))
        worth = load16(by_class, WIDE * peek(classes.of_hand, hand)) - held
        store(lanes, WIDE * hand, worth * splat16(scale[hand]))


@kernel
def _play(
    river: Forest, root: int, check_down: Numbers, rows: Rows, tables: Regrets, start: Numbers, visit: Visit
) -> None:
    """Leaves in row 0 of each plane what the betting is worth, over the check-down."""
    base, plane = river.roots[root], len(rows.value) // 2
    first, second = (visit.me + 1) % 3, (visit.me + 2) % 3
    descend(river, root, base, rows, tables, start, visit)
    for node in range(base, river.roots[root + 1]):
        pay, at = river.pay[node, visit.me], (node - base) * BUCKET_ROW
        if rows.weight[node - base] > 0 and pay[0] + pay[1] + pay[2] + pay[3] > 0:
            x, y = river.nodes[node, REACH_ROWS + first] - base, river.nodes[node, REACH_ROWS + second] - base
            _add_shares(
                rows.reach, x * BUCKET_ROW, y * BUCKET_ROW, pay, rows.weight[node - base], rows.value, at
            )
        for place in range(at, at if visit.learning else at + BUCKET_ROW, WIDE):
            store(rows.value, plane + place, load16(rows.value, place))
    for index in range(1 if visit.learning else 2):
        ascend(
            river,
            root,
            base,
            rows,
            tables,
            start,
            visit,
            LEARN if visit.learning else FOLLOW + index,
            index * plane,
        )
        x, y = first * BUCKET_ROW, second * BUCKET_ROW
        _add_shares(rows.reach, x, y, check_down, -rows.weight[0], rows.value, index * plane)


@entry
def add_river_betting(
    turn: Forest, rows: Rows, river: Forest, small: Rows, tables: Regrets, classes: Classes, scale: Numbers,
    start: Numbers, staged: Numbers, work: Lanes, visit: Visit,
) -> None:  # fmt: skip
    """`scale` is [player, hand]: what stands in for card removal. `staged` holds two batches of rows."""
    width, me, root = scale.shape[1], visit.me, zero()
    planes, roots, spaced = 1 if visit.learning else 2, work.links[:WIDE], work.offsets[3 * WIDE :]
    while root < len(river.sources):
        count = zero()
        while root < len(river.sources) and count < WIDE:
            source = river.sources[root]
            if rows.weight[source] > 0:
                for side in range(2):
                    row = turn.nodes[source, REACH_ROWS + (me + 1 + side) % 3]
                    work.offsets[WIDE * side + count] = row * width
                work.offsets[2 * WIDE + count], roots[count] = source * width, root
                count += 1
            root += 1
        if not count:
            return
        for lane in range(WIDE):
            spaced[lane], work.factor[lane] = lane * BUCKET_ROW, 1
            if lane >= count:
                work.offsets[lane], work.offsets[WIDE + lane] = work.offsets[0], work.offsets[WIDE]
        for place in range(0, 2 * BATCH, WIDE):
            store(staged, place, splat16(0))
        row_width = len(start) // 3
        for side in range(2):
            to_lanes(rows.reach, work.offsets[WIDE * side :], count, width, work.first)
            _pour(work.first, classes, scale[(me + 1 + side) % 3], work.sums)
            add_to_rows(work.sums, work.factor, spaced, count, row_width, staged[side * BATCH :])
        for lane in range(count):
            source = river.sources[roots[lane]]
            for side in range(2):
                player, total = (me + 1 + side) % 3, splat16(0)
                for place in range(0, BUCKET_ROW, WIDE):
                    reach = load16(staged, side * BATCH + lane * BUCKET_ROW + place)
                    store(small.reach, player * BUCKET_ROW + place, reach)
                    total = total + reach
                store(small.mix, 0, total)
                small.mass[player] = lane_sum(load(small.mix, 0) + load(small.mix, 8)) / RIVERS
            small.weight[0], small.weight[1], small.weight[2] = rows.weight[source], 0, 0
            _play(river, peek(roots, lane), turn.pay[source, me], small, tables, start, visit)
            for plane in range(planes):
                for place in range(0, BUCKET_ROW, WIDE):
                    worth = load16(small.value, plane * (len(small.value) // 2) + place)
                    store(staged, plane * BATCH + lane * BUCKET_ROW + place, worth)
        store(work.factor, 0, splat16(RIVER_CHANCE))
        for plane in range(planes):
            to_lanes(staged[plane * BATCH :], spaced, count, row_width, work.sums)
            _draw(work.sums, classes, scale[me], work.result)
            value = rows.value[plane * (len(rows.value) // 2) :]
            add_to_rows(work.result, work.factor, work.offsets[2 * WIDE :], count, width, value)
