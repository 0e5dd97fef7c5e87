"""The way up: turns my actions' values into the value of my choice, and into regrets."""

from trainer.solver.kernels.jit import inlined, kernel
from trainer.solver.kernels.records import ADOPT, AVERAGE, BEST, TRAIN, Array, Step, Tables
from trainer.solver.kernels.strategies import (
    TINY,
    Place,
    fetch_ahead,
    find_strategy,
    match_regrets,
    mix_average,
    overlay,
)
from trainer.solver.kernels.vectors import Vector, if_above, maximum, store
from trainer.solver.kernels.wide import WIDTH, load, read, splat, stack, times_root, write

ADOPTED = 16384.0  # the weight that a best response gets in the average

# The row that takes the choice's value, the first of its actions' rows, Program.choice_pay, and its paces.
Rows = tuple[Array, Array, float, float, Array]


@inlined
def _action_values(rows: Rows, hand: int, stride: int, count: int, worth: Vector) -> None:
    """Facing a bet, the first row holds the unblocked reach, which prices a fold and a raise."""
    _, children, first_pay, raise_pay, _ = rows
    first = load(children, hand)
    store(worth, 0, first * splat(first_pay))
    store(worth, WIDTH, load(children, hand + stride))
    for action in range(2, count):
        store(worth, WIDTH * action, load(children, hand + action * stride) + first * splat(raise_pay))


@inlined
def _weigh(weights: Vector, worth: Vector, count: int) -> Vector:
    total = splat(-0.0)
    for action in range(count):
        total = total + load(weights, WIDTH * action) * load(worth, WIDTH * action)
    return total


@inlined
def _discounted(old: Vector, gain: Vector, pace: Vector, step: Step) -> Vector:
    keep, more = splat(step.keep_negative), splat(step.keep_positive - step.keep_negative)
    return maximum(old, splat(TINY)) * more + old * keep + gain * pace


@inlined
def _find_paces(
    tables: Tables, half: int, at: int, hands: int, count: int, step: Step, given: Array, paces: Vector
) -> None:
    """A hand's regret for an action counts for less, the less often its average strategy takes it.

    Large rivers, in half precision, do without: there it saves no more time than reading the average takes.
    """
    if half or not step.roots:
        for action in range(count):
            store(paces, WIDTH * action, splat(given[action]))
        return
    total = splat(TINY)
    for action in range(count):
        store(paces, WIDTH * action, read(tables.average, 0, at + action * hands))
        total = total + load(paces, WIDTH * action)
    least = maximum(total * splat(step.rarest), splat(TINY))
    for action in range(count):
        part = maximum(load(paces, WIDTH * action), least)
        store(paces, WIDTH * action, times_root(splat(given[action]), part, total, step.roots))


@inlined
def _train(tables: Tables, half: int, place: Place, count: int, step: Step, rows: Rows) -> None:
    start, _, hands, stride = place
    weights, worth, paces = stack(), stack(), stack()
    regret = tables.regret
    for hand in range(0, hands, WIDTH):
        at = start + hand
        fetch_ahead(regret, half, start, hand, count)
        _find_paces(tables, half, at, hands, count, step, rows[4], paces)
        _action_values(rows, hand, stride, count, worth)
        total = match_regrets(regret, half, at, hands, count, weights)
        mean = _weigh(weights, worth, count) / total
        for action in range(count):
            old = read(regret, half, at + action * hands)
            gain = load(worth, WIDTH * action) - mean
            store(worth, WIDTH * action, _discounted(old, gain, load(paces, WIDTH * action), step))
        for action in range(count):
            write(regret, half, at + action * hands, hands - hand, load(worth, WIDTH * action))
        store(rows[0], hand, load(rows[0], hand) + mean)


@inlined
def _train_shaped(tables: Tables, half: int, place: Place, count: int, step: Step, rows: Rows) -> None:
    """Each common number of actions gets a copy of the loop, in which they are unrolled."""
    if count == 2:
        _train(tables, half, place, 2, step, rows)
    elif count == 3:
        _train(tables, half, place, 3, step, rows)
    elif count == 4:
        _train(tables, half, place, 4, step, rows)
    else:
        _train(tables, half, place, count, step, rows)


@inlined
def _respond(place: Place, count: int, rows: Rows) -> None:
    target, children, first_pay, raise_pay, _ = rows
    for hand in range(0, place[2], WIDTH):
        first = load(children, hand)
        best = maximum(first * splat(first_pay), load(children, hand + place[3]))
        for action in range(2, count):
            best = maximum(load(children, hand + action * place[3]) + first * splat(raise_pay), best)
        store(target, hand, load(target, hand) + best)


@inlined
def _follow(tables: Tables, place: Place, count: int, step: Step, rows: Rows) -> None:
    """The value of the average strategy, in half-precision tables."""
    start, _, hands, stride = place
    weights, worth = stack(), stack()
    for hand in range(0, hands, WIDTH):
        fetch_ahead(tables.regret, 1, start, hand, count)
        fetch_ahead(tables.average, 1, start, hand, count)
        _action_values(rows, hand, stride, count, worth)
        total = mix_average(tables, 1, start + hand, hands, count, step.faint, weights)
        store(rows[0], hand, load(rows[0], hand) + _weigh(weights, worth, count) / total)


@inlined
def _if_free(tables: Tables, place: Place, hand: int, action: int, yes: Vector, no: Vector) -> Vector:
    if place[1] < 0:
        return yes
    return if_above(splat(0), read(tables.fixed, tables.half, place[1] + action * place[3] + hand), yes, no)


@inlined
def _best(tables: Tables, place: Place, hand: int, count: int, worth: Vector, chances: Vector) -> None:
    """The first of the best actions that a lock leaves free."""
    zero, one = splat(0), splat(1)
    best = lowest = splat(-1e30)
    for action in range(count):
        own = _if_free(tables, place, hand, action, load(worth, WIDTH * action), lowest)
        store(chances, WIDTH * action, if_above(own, best, one, zero))
        best = maximum(own, best)
    open_ = one
    for action in range(count - 1, -1, -1):
        chosen = load(chances, WIDTH * action) * open_
        store(chances, WIDTH * action, chosen)
        open_ = open_ - chosen
    if place[1] >= 0:
        overlay(tables, place[1] + hand, place[3], count, chances)


@inlined
def _new_regrets(
    tables: Tables,
    place: Place,
    hand: int,
    count: int,
    step: Step,
    rows: Rows,
    worth: Vector,
    regrets: Vector,
) -> None:
    """Under a lock, the free actions compete only with each other."""
    at, zero, total = place[0] + hand, splat(0), splat(TINY * TINY)
    for action in range(count):
        weight = maximum(read(tables.regret, tables.half, at + action * place[2]), splat(TINY))
        weight = _if_free(tables, place, hand, action, weight, zero)
        store(regrets, WIDTH * action, weight)
        total = total + weight
    mean, paces = _weigh(regrets, worth, count) / total, stack()
    _find_paces(tables, tables.half, at, place[2], count, step, rows[4], paces)
    for action in range(count):
        own = if_above(load(regrets, WIDTH * action), zero, load(worth, WIDTH * action), mean)
        old = read(tables.regret, tables.half, at + action * place[2])
        store(regrets, WIDTH * action, _discounted(old, own - mean, load(paces, WIDTH * action), step))


@kernel
def _play(tables: Tables, place: Place, count: int, step: Step, rows: Rows, vantages: Array) -> None:
    """Every case, with none of the short cuts."""
    start, _, hands, stride = place
    chances, worth = stack(), stack()
    table, scale = (tables.regret, 1.0) if step.mode == TRAIN else (tables.average, ADOPTED)
    for hand in range(0, hands, WIDTH):
        _action_values(rows, hand, stride, count, worth)
        if step.mode == TRAIN or step.mode == AVERAGE:
            find_strategy(tables, place, hand, count, step, chances)
        else:
            _best(tables, place, hand, count, worth, chances)
        store(rows[0], hand, load(rows[0], hand) + _weigh(chances, worth, count))
        if step.mode == TRAIN:
            _new_regrets(tables, place, hand, count, step, rows, worth, chances)
        elif step.mode != ADOPT:
            continue
        away = load(vantages, hand) - splat(step.vantage) if step.vantage else splat(0)
        for action in range(count):
            at, new = start + hand + action * hands, load(chances, WIDTH * action) * splat(scale)
            new = if_above(away * away, splat(0), read(table, tables.half, at), new)
            write(table, tables.half, at, hands - hand, new)


@inlined
def pull_value(tables: Tables, place: Place, count: int, step: Step, rows: Rows, vantages: Array) -> None:
    """Adds the worth of my choice to its row."""
    if step.mode == BEST and place[1] < 0:
        _respond(place, count, rows)
    elif step.mode == AVERAGE and place[1] < 0 and tables.half and count == 2:
        _follow(tables, place, 2, step, rows)
    elif step.mode == AVERAGE and place[1] < 0 and tables.half:
        _follow(tables, place, count, step, rows)
    elif step.mode != TRAIN or place[1] >= 0 or step.vantage:
        _play(tables, place, count, step, rows, vantages)
    elif tables.half:
        _train_shaped(tables, 1, place, count, step, rows)
    else:
        _train_shaped(tables, 0, place, count, step, rows)
