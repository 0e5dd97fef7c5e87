"""Walks one street's choices: reach on the way down, values and regrets on the way up."""

from trainer.kernel_cache.jit import cached, inlined, kernel
from trainer.solver.kernels.vectors import (
    Vector,
    if_above,
    lane_sum,
    load,
    load16,
    maximum,
    splat16,
    store,
)
from trainer.solver.multiway.compiling import MULTIWAY_KERNELS
from trainer.solver.multiway.kernels.lanes import zero
from trainer.solver.multiway.records import (
    ACTOR,
    CHILDREN,
    FIRST_CHILD,
    FOLDS,
    LEARN,
    REACH_ROWS,
    RESPOND,
    ROOT_ROWS,
    SLOT,
    WIDE,
    Forest,
    Numbers,
    Regrets,
    Rows,
    Visit,
)

entry = cached(MULTIWAY_KERNELS, _nrt=False)

NO_REACH = 1e-15  # less is none, so that no product of two is too small for a float
NO_REGRET = 1e-30
_GOLDEN = 40503  # of 65,536: steps of this size spread most evenly


@inlined
def _by_lot(weight: float, importance: float, visit: Visit, node: int) -> float:
    """A light line is visited only now and then, and then counts for all the times that it was not."""
    importance *= weight
    if importance <= 0:
        return 0.0
    if importance >= visit.light:
        return weight
    mixed = (node * 2654435761 + visit.seed * 2246822519) & 0xFFFFFFF
    mixed = ((mixed ^ mixed >> 15) * 2654435761) & 0xFFFFFFF
    mixed = ((mixed ^ mixed >> 13) * 2246822519) >> 12
    chance = importance / visit.light
    return weight / chance if (mixed + visit.board * _GOLDEN & 0xFFFF) + 0.5 < 65536 * chance else 0.0


@inlined
def _normalise(mix: Numbers, count: int, total: Vector) -> None:
    even = if_above(total, splat16(NO_REGRET), splat16(0), splat16(1))
    scale = splat16(1) / (total + even * splat16(count))
    for action in range(count):
        store(mix, WIDE * action, (load16(mix, WIDE * action) + even) * scale)


@inlined
def _match_regrets(regret: Numbers, at: int, count: int, width: int, mix: Numbers) -> None:
    total = splat16(0)
    for action in range(count):
        wanted = maximum(load16(regret, at + action * width), splat16(0))
        store(mix, WIDE * action, wanted)
        total = total + wanted
    _normalise(mix, count, total)


@inlined
def _blend_average(average: Numbers, at: int, count: int, width: int, faint: Vector, mix: Numbers) -> None:
    total = splat16(0)
    for action in range(count):
        played = load16(average, at + action * width) + faint * load16(mix, WIDE * action)
        store(mix, WIDE * action, played)
        total = total + played
    _normalise(mix, count, total)


@inlined
def _split_reach(
    rows: Rows, tables: Regrets, start: Numbers, visit: Visit, width: int, at: tuple[int, int, int, int],
    count: int, weight: float,
) -> None:  # fmt: skip
    """An opponent's choice. `at` is where the slots, the reach, the children and the player's start lie."""
    slot, parent, child, own = at
    mix, sums = rows.mix, WIDE * count
    for action in range(count):
        store(mix, sums + WIDE * action, splat16(0))
    for hand in range(0, width, WIDE):
        _match_regrets(tables.regret, slot + hand, count, width, mix)
        if visit.averaged:
            faint = splat16(visit.faint) * load16(start, own + hand)
            _blend_average(tables.average, slot + hand, count, width, faint, mix)
        arrived = load16(rows.reach, parent + hand)
        for action in range(count):
            place = action * width + hand
            reach = arrived * load16(mix, WIDE * action)
            reach = if_above(reach, splat16(NO_REACH), reach, splat16(0))
            store(rows.reach, child + place, reach)
            store(mix, sums + WIDE * action, load16(mix, sums + WIDE * action) + reach)
            if visit.learning:
                played = load16(tables.average, slot + place) + splat16(weight) * reach
                store(tables.average, slot + place, played)


@kernel
def descend(
    forest: Forest, root: int, base: int, rows: Rows, tables: Regrets, start: Numbers, visit: Visit
) -> None:
    """Fills in the opponents' reach and the weights below a root. Row 0 belongs to the node `base`."""
    nodes, width = forest.nodes, len(start) // 3
    first, second = REACH_ROWS + (visit.me + 1) % 3, REACH_ROWS + (visit.me + 2) % 3
    for node in range(forest.roots[root], forest.roots[root + 1]):
        weight, actor = rows.weight[node - base], nodes[node, ACTOR]
        children, count = nodes[node, FIRST_CHILD], nodes[node, CHILDREN]
        if weight == 0:
            for child in range(children, children + count):
                rows.weight[child - base] = 0
        elif count == 0 or actor == visit.me:
            for hand in range(0, width, WIDE):
                store(rows.value, (node - base) * width + hand, splat16(0))
            for child in range(children, children + count):
                rows.weight[child - base] = 0 if nodes[child, FOLDS] else weight
        else:
            parent = nodes[node, REACH_ROWS + actor] - base
            at = nodes[node, SLOT] * width, parent * width, (children - base) * width, actor * width
            if count == 2:
                _split_reach(rows, tables, start, visit, width, at, 2, weight * visit.weight)
            else:
                _split_reach(rows, tables, start, visit, width, at, count, weight * visit.weight)
            for child in range(children, children + count):
                sums = WIDE * (count + child - children)
                rows.mass[child - base] = lane_sum(load(rows.mix, sums) + load(rows.mix, sums + 8))
                mass = rows.mass[nodes[child, first] - base] * rows.mass[nodes[child, second] - base]
                rows.weight[child - base] = _by_lot(weight, mass * forest.stake[child], visit, child)


@inlined
def _choose(
    forest: Forest, node: int, base: int, rows: Rows, tables: Regrets, start: Numbers, visit: Visit,
    how: int, plane: int, count: int,
) -> None:  # fmt: skip
    """My own choice. On entry its row holds the weight of the deals that come here."""
    width, mix, worths = len(start) // 3, rows.mix, WIDE * count
    children, slot = forest.nodes[node, FIRST_CHILD], forest.nodes[node, SLOT] * width
    for hand in range(0, width, WIDE):
        own = plane + (node - base) * width + hand
        deals = load16(rows.value, own)
        if how != RESPOND:
            _match_regrets(tables.regret, slot + hand, count, width, mix)
            if visit.averaged:
                faint = splat16(visit.faint) * load16(start, visit.me * width + hand)
                _blend_average(tables.average, slot + hand, count, width, faint, mix)
        mean, best = splat16(0), splat16(-3e38)
        for action in range(count):
            child, worth = children + action, splat16(0)
            if rows.weight[child - base] > 0:
                later = load16(rows.value, plane + (child - base) * width + hand)
                worth = later - splat16(forest.cost[child]) * deals
            store(mix, worths + WIDE * action, worth)
            mean, best = mean + worth * load16(mix, WIDE * action), maximum(best, worth)
        store(rows.value, own, best if how == RESPOND else mean)
        if how == LEARN:
            for action in range(count):
                place = slot + action * width + hand
                regret = load16(tables.regret, place)
                kept = if_above(regret, splat16(0), splat16(visit.positive), splat16(visit.negative))
                gain = (load16(mix, worths + WIDE * action) - mean) * splat16(forest.pace[children + action])
                store(tables.regret, place, regret * kept + gain)


@kernel
def ascend(
    forest: Forest, root: int, base: int, rows: Rows, tables: Regrets, start: Numbers, visit: Visit,
    how: int, plane: int,
) -> None:  # fmt: skip
    """Passes the values of a root's ends up to it, in the plane that starts at `plane`."""
    nodes, width = forest.nodes, len(start) // 3
    for node in range(forest.roots[root + 1] - 1, forest.roots[root] - 1, -1):
        children, count = nodes[node, FIRST_CHILD] - base, nodes[node, CHILDREN]
        if count == 0 or rows.weight[node - base] == 0:
            continue
        if nodes[node, ACTOR] != visit.me:
            for hand in range(0, width, WIDE):
                total = splat16(0)
                for child in range(children, children + count):
                    if rows.weight[child] > 0:
                        total = total + load16(rows.value, plane + child * width + hand)
                store(rows.value, plane + (node - base) * width + hand, total)
        elif count == 2:
            _choose(forest, node, base, rows, tables, start, visit, how, plane, 2)
        else:
            _choose(forest, node, base, rows, tables, start, visit, how, plane, count)


@entry
def enter_street(
    forest: Forest, before: Forest, arriving: Rows, live: Numbers, rows: Rows, visit: Visit
) -> None:
    """Gives each root the reach that the street before leaves it, less the hands that the card blocks."""
    width = len(live)
    for root in range(len(forest.sources)):
        node, source = forest.roots[root], forest.sources[root]
        importance = forest.stake[node]
        for side in range(1, 3):
            importance *= arriving.mass[before.nodes[source, REACH_ROWS + (visit.me + side) % 3]]
        rows.weight[node] = _by_lot(arriving.weight[source], importance, visit, node)
        for player in range(ROOT_ROWS if rows.weight[node] > 0 else 0):
            row = before.nodes[source, REACH_ROWS + player]
            rows.mass[node + player] = arriving.mass[row]
            for hand in range(0, width if player != visit.me else 0, WIDE):
                reach = load16(arriving.reach, row * width + hand) * load16(live, hand)
                store(rows.reach, (node + player) * width + hand, reach)


@entry
def descend_street(forest: Forest, rows: Rows, tables: Regrets, start: Numbers, visit: Visit) -> None:
    for root in range(len(forest.roots) - 1):
        descend(forest, root, zero(), rows, tables, start, visit)


@entry
def ascend_street(
    forest: Forest, rows: Rows, tables: Regrets, start: Numbers, visit: Visit, how: int, plane: int
) -> None:
    for root in range(len(forest.roots) - 1):
        if rows.weight[forest.roots[root]] > 0:
            ascend(forest, root, zero(), rows, tables, start, visit, how, plane)
