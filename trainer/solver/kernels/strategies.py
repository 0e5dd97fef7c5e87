"""Where one choice lies in the tables, and the strategy that they give, a vector of hands at a time."""

from trainer.solver.kernels.jit import entry, inlined, kernel
from trainer.solver.kernels.pointers import ahead, bytes_ahead, pointer_to
from trainer.solver.kernels.records import TRAIN, Array, Step, Street, Tables
from trainer.solver.kernels.vectors import Vector, if_above, maximum, opaque, prefetch, store
from trainer.solver.kernels.wide import WIDTH, load, read, splat, stack, write

TINY = 1e-12  # keeps sums above zero, and products clear of the slow subnormal floats
LEAD = 32_768  # bytes

# Where a choice's numbers lie: in the tables, in `fixed` (or -1), the padded hands, and the row length.
Place = tuple[int, int, int, int]


@inlined
def padded(hands: int) -> int:
    return (hands + 7) & -8


@inlined
def locate(street: Street, board: int, player: int, slot: int, number: int) -> Place:
    tables, hands = street.tables, padded(street.boards.hands[2 * board + player])
    fixed = tables.fixed_at[board * tables.choices + number] if tables.choices else -1
    return tables.start[2 * board + player] + slot * hands, fixed, hands, street.boards.stride


@inlined
def fetch_ahead(table: Array, half: int, start: int, hand: int, count: int) -> None:
    """Asks for as much of the table as one vector of hands takes, for a later choice to find in the cache."""
    size = 2 if half else 4
    for line in range(0, size * count * WIDTH, 64):
        prefetch(bytes_ahead(table, size * (start + hand * count) + line + LEAD))


@inlined
def match_regrets(regret: Array, half: int, at: int, hands: int, count: int, weights: Vector) -> Vector:
    total = splat(-0.0)
    for action in range(count):
        weight = maximum(read(regret, half, at + action * hands), splat(TINY))
        store(weights, WIDTH * action, weight)
        total = total + weight
    return total


@kernel
def overlay(tables: Tables, at: int, stride: int, count: int, chances: Vector) -> None:
    """Turns weights into probabilities: the fixed ones as they are, the rest shared by weight."""
    zero, one = splat(0), splat(1)
    taken = free = zero
    for action in range(count):
        given = read(tables.fixed, tables.half, at + action * stride)
        taken = taken + maximum(given, zero)
        free = free + if_above(zero, given, load(chances, WIDTH * action) + splat(TINY), zero)
    whole = if_above(free, zero, maximum(taken, one), maximum(taken, splat(TINY)))
    rest = maximum(one - taken, zero) / maximum(free, splat(TINY))
    for action in range(count):
        given = read(tables.fixed, tables.half, at + action * stride)
        shared = (load(chances, WIDTH * action) + splat(TINY)) * rest
        store(chances, WIDTH * action, if_above(zero, given, shared, given / whole))


@inlined
def mix_average(
    tables: Tables, half: int, at: int, hands: int, count: int, faint: float, chances: Vector
) -> Vector:
    """Sets `chances` to the average's weights, made up to `faint` by the current ones. Gives their sum."""
    regrets, total = match_regrets(tables.regret, half, at, hands, count, chances), splat(-0.0)
    for action in range(count):
        total = total + read(tables.average, half, at + action * hands)
    whole = maximum(total, splat(faint))
    lacking = (whole - total) / regrets
    for action in range(count):
        own = read(tables.average, half, at + action * hands)
        store(chances, WIDTH * action, own + lacking * load(chances, WIDTH * action))
    return whole


@kernel
def find_strategy(tables: Tables, place: Place, hand: int, count: int, step: Step, chances: Vector) -> None:
    """The current strategy in training, and the average one otherwise, with any lock laid over it."""
    start, fixed, hands, stride = place
    if step.mode == TRAIN:
        total = match_regrets(tables.regret, tables.half, start + hand, hands, count, chances)
    else:
        total = mix_average(tables, tables.half, start + hand, hands, count, step.faint, chances)
    each = splat(1) / total
    for action in range(count):
        store(chances, WIDTH * action, load(chances, WIDTH * action) * each)
    if fixed >= 0:
        overlay(tables, fixed + hand, stride, count, chances)


@kernel
def inherit(street: Street, board: int, player: int) -> None:
    """Copies the regrets of the board's source, stretching each row so that its ends meet this board's."""
    boards, tables, source = street.boards, street.tables, street.boards.source[board]
    had, has = boards.hands[2 * source + player], boards.hands[2 * board + player]
    if source == board or min(had, has) <= WIDTH:
        return
    stretch = ((had - has) << 16) // ((has - 1) & -WIDTH)
    taken, put = tables.start[2 * source + player], tables.start[2 * board + player]
    places, zero = stack(), splat(0)
    for lane in range(WIDTH):
        places[lane] = lane
    for _ in range(tables.slots[player]):
        for hand in range(0, has, WIDTH):
            own = read(tables.regret, tables.half, taken + max(hand + (hand * stretch + 32768 >> 16), 0))
            own = if_above(splat(has - hand), load(places, 0), own, zero)  # the rest may be another thread's
            write(tables.regret, tables.half, put + hand, padded(has) - hand, own)
        taken, put = taken + padded(had), put + padded(has)


@entry
def inherit_all(street: Street, boards: int) -> None:
    """For every board that has a chance."""
    for row in range(2 * boards):
        if street.boards.chance[row >> 1]:
            inherit(street, row >> 1, row & 1)


@entry
def average_twins(tables: Tables, board: int, player: int, mirrors: Array, room: Array) -> None:
    """Sets each hand's average to the mean of its `mirrors[:, hand]`. `room` takes two rows of floats."""
    (count, hands), at = mirrors.shape, tables.start[2 * board + player]
    old, new = pointer_to(room), ahead(pointer_to(room), len(room) >> 1)
    for _ in range(tables.slots[player]):
        for hand in range(0, hands, WIDTH):
            store(old, hand, read(tables.average, tables.half, at + hand) * splat(1 / count))
            store(new, hand, splat(0))
        for mirror in range(count):
            for hand in range(hands):
                new[hand] += old[mirrors[mirror, opaque(hand)]]
        for hand in range(0, hands, WIDTH):
            write(tables.average, tables.half, at + hand, padded(hands) - hand, load(new, hand))
        at += padded(hands)


@entry
def read_strategies(
    street: Street, chosen: Array, choice: tuple[int, int, int], step: Step, out: Array
) -> None:
    """Fills `out[board, action, hand]` for one choice, given as (slot, number, count), of `step.me`."""
    slot, number, count = choice
    chances = stack()
    for index in range(len(chosen)):
        place = locate(street, chosen[index], step.me, slot, number)
        for hand in range(0, place[2], WIDTH):
            find_strategy(street.tables, place, hand, count, step, chances)
            for action in range(count):
                at = (index * count + action) * place[3] + hand
                write(pointer_to(out), 0, at, place[2] - hand, load(chances, WIDTH * action))


@entry
def rescale_average(tables: Tables, entries: int, factor: float) -> None:
    for at in range(0, entries, WIDTH):
        scaled = read(tables.average, tables.half, at) * splat(factor)
        write(tables.average, tables.half, at, entries - at, scaled)
