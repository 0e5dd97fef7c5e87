"""The way down: shares the opponent's reach among their actions, and adds it to their average."""

from trainer.solver.kernels.jit import inlined
from trainer.solver.kernels.pointers import ahead
from trainer.solver.kernels.records import TRAIN, Scratch, Step, Tables
from trainer.solver.kernels.strategies import (
    TINY,
    Place,
    fetch_ahead,
    find_strategy,
    match_regrets,
    mix_average,
)
from trainer.solver.kernels.vectors import lane_sum, maximum, store
from trainer.solver.kernels.wide import WIDTH, load, read, splat, stack, write

CURRENT, AVERAGED, ANY = range(3)  # the strategies for which the loop has a copy
Shape = tuple[int, int, int, int]  # the strategy, half floats or not, the actions, and a bet faced or not


@inlined
def _split(
    tables: Tables, place: Place, shape: Shape, step: Step, rows: tuple[int, int], work: Scratch
) -> None:
    start, _, hands, stride = place
    strategy, half, count, faced = shape
    parent = ahead(work.reach, rows[0] * stride)
    children = ahead(work.reach, (rows[1] - faced) * stride)  # a fold needs no row
    weights, totals, weight = stack(), stack(), splat(step.weight)
    averaging = step.weight > 0 and not (half and step.sharing)
    for action in range(count):
        store(totals, WIDTH * action, splat(0))
    for hand in range(0, hands, WIDTH):
        at, share = start + hand, maximum(load(parent, hand), splat(TINY))
        if strategy != CURRENT or averaging:
            fetch_ahead(tables.average, half, start, hand, count)
        fetch_ahead(tables.regret, half, start, hand, count)
        if strategy == CURRENT:
            share = share / match_regrets(tables.regret, half, at, hands, count, weights)
        elif strategy == AVERAGED:
            share = share / mix_average(tables, half, at, hands, count, step.faint, weights)
        else:
            find_strategy(tables, place, hand, count, step, weights)
        for action in range(faced, count):
            part = load(weights, WIDTH * action) * share
            store(children, action * stride + hand, part)
            store(totals, WIDTH * action, load(totals, WIDTH * action) + part)
        if strategy != AVERAGED and averaging:
            share = share * weight
            for action in range(count):
                old = read(tables.average, half, at + action * hands)
                store(weights, WIDTH * action, old + load(weights, WIDTH * action) * share)
            for action in range(count):
                write(tables.average, half, at + action * hands, hands - hand, load(weights, WIDTH * action))
    for action in range(faced, count):
        mass = lane_sum(load(totals, WIDTH * action))
        work.mass[rows[1] + action - faced] = mass * (mass > step.negligible)


@inlined
def _split_shaped(
    tables: Tables, place: Place, shape: Shape, step: Step, rows: tuple[int, int], work: Scratch
) -> None:
    """Each common shape gets a copy of the loop, in which the actions are unrolled."""
    strategy, half, count, faced = shape
    if count == 2 and faced:
        _split(tables, place, (strategy, half, 2, 1), step, rows, work)
    elif count == 2:
        _split(tables, place, (strategy, half, 2, 0), step, rows, work)
    elif count == 3 and faced:
        _split(tables, place, (strategy, half, 3, 1), step, rows, work)
    elif count == 4 and not faced:
        _split(tables, place, (strategy, half, 4, 0), step, rows, work)
    else:
        _split(tables, place, shape, step, rows, work)


@inlined
def split_reach(
    tables: Tables, place: Place, count: int, faced: int, step: Step, rows: tuple[int, int], work: Scratch
) -> None:
    """Shares the opponent's reach row `rows[0]` among their actions' rows, from `rows[1]` on."""
    if place[1] >= 0 or not (step.mode == TRAIN or tables.half):
        _split(tables, place, (ANY, tables.half, count, faced), step, rows, work)
    elif step.mode != TRAIN:
        _split_shaped(tables, place, (AVERAGED, 1, count, faced), step, rows, work)
    elif tables.half:
        _split_shaped(tables, place, (CURRENT, 1, count, faced), step, rows, work)
    else:
        _split_shaped(tables, place, (CURRENT, 0, count, faced), step, rows, work)
