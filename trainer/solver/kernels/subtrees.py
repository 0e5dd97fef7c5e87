"""Walks one subtree on one board: down through the opponent's choices, and up through mine."""

from trainer.solver.kernels.jit import inlined, kernel
from trainer.solver.kernels.pointers import ahead
from trainer.solver.kernels.reach import split_reach
from trainer.solver.kernels.records import (
    CHILDREN,
    CHOICE_COLUMNS,
    COUNT,
    END_COLUMNS,
    ENDS,
    FACED,
    FIRST_CHOICE,
    FIRST_DEAL,
    FIRST_SLOT,
    LANES,
    MINE,
    NUMBER,
    OWNER,
    PACES,
    PAST_ENDS,
    PAST_MINE,
    REACH,
    REACH_ROWS,
    ROOT_COLUMNS,
    SLOT,
    SUBTREE,
    SUBTREE_COLUMNS,
    TARGET,
    THEIRS,
    UNBLOCKED,
    VALUE_ROWS,
    Array,
    Program,
    Scratch,
    Step,
    Street,
)
from trainer.solver.kernels.strategies import locate
from trainer.solver.kernels.values import pull_value
from trainer.solver.kernels.vectors import opaque, store
from trainer.solver.kernels.wide import WIDTH, splat

NEXT_REACH, NEXT_VALUE, FIRST_LANE, PAST_LANES = range(4)  # the places of Scratch.cursor


@inlined
def start_afresh(work: Scratch, root_rows: int) -> None:
    """Frees all rows but the roots'. Lanes fill from the middle.

    Showdowns that want their unblocked reach fill downwards, so that the others can do without.
    Deals keep their order, which is that of the next street's tables.
    """
    work.cursor[NEXT_REACH] = work.cursor[NEXT_VALUE] = root_rows
    work.cursor[FIRST_LANE] = work.cursor[PAST_LANES] = work.lanes.middle


@inlined
def _row(number: int, root_row: int, first: int) -> int:
    return first + number - 1 if number else root_row


@inlined
def _look_up(program: Program, root: int, me: int) -> tuple[Array, Array]:
    origin = ahead(program.roots, ROOT_COLUMNS * root)
    return origin, ahead(program.subtrees, SUBTREE_COLUMNS * (2 * origin[SUBTREE] + me))


@kernel
def descend(
    street: Street, board: int, root: int, root_row: int, step: Step, work: Scratch, river: bool
) -> None:
    """Takes rows for the subtree, spreads the opponent's reach over them, and queues the ends reached."""
    program, stride, mass, cursor = street.program, street.boards.stride, work.mass, work.cursor
    (origin, subtree), you = _look_up(program, root, step.me), 1 - step.me
    reach, value = cursor[NEXT_REACH], cursor[NEXT_VALUE]
    work.first_rows[2 * root_row], work.first_rows[2 * root_row + 1] = reach, value
    cursor[NEXT_REACH] = reach + subtree[REACH_ROWS]
    cursor[NEXT_VALUE] = value + subtree[VALUE_ROWS]

    for index in range(subtree[THEIRS], subtree[MINE]):
        choice = ahead(program.choices, CHOICE_COLUMNS * index)
        rows = _row(choice[REACH], root_row, reach), reach + choice[CHILDREN] - 1
        if mass[rows[0]]:
            slot, number = origin[FIRST_SLOT + you] + choice[SLOT], origin[FIRST_CHOICE] + choice[NUMBER]
            place = locate(street, board, you, slot, number)
            split_reach(street.tables, place, choice[COUNT], choice[FACED], step, rows, work)
        else:
            for row in range(rows[1], rows[1] + choice[COUNT] - choice[FACED]):
                mass[opaque(row)] = 0

    lanes, first, past = work.lanes, cursor[FIRST_LANE], cursor[PAST_LANES]
    for index in range(subtree[ENDS], subtree[PAST_ENDS]):
        end, pay = ahead(program.ends, END_COLUMNS * index), ahead(program.end_pay, 3 * index)
        row, target = _row(end[REACH], root_row, reach), _row(end[TARGET], root_row, value)
        if end[REACH] >= 0 and mass[row]:
            totals = value + end[UNBLOCKED] - 1 if end[UNBLOCKED] >= 0 else work.unwanted
            if river and end[UNBLOCKED] >= 0:
                lane = first = first - 1
            else:
                lane, past = past, past + 1
            lanes.reach[lane], lanes.target[lane] = row * stride, target * stride
            lanes.number[lane], lanes.unblocked[lane] = origin[FIRST_DEAL] + end[NUMBER], totals * stride
            lanes.follows[lane], lanes.same[lane], lanes.each[lane] = pay[0], pay[1], pay[2]
            lanes.mass[lane] = mass[row]
        elif mass[_row(end[OWNER], root_row, reach)]:
            for hand in range(0, street.boards.hands[2 * board + step.me], WIDTH):
                store(work.value, target * stride + hand, splat(0))
    cursor[FIRST_LANE], cursor[PAST_LANES] = first, past


@inlined
def close_lanes(work: Scratch, stride: int) -> tuple[int, int]:
    """The first waiting lane and their number. The spare lanes after them are made harmless."""
    lanes, first, past = work.lanes, work.cursor[FIRST_LANE], work.cursor[PAST_LANES]
    for lane in range(past, past + (first - past) % LANES):
        lanes.reach[opaque(lane)], lanes.mass[lane] = lanes.reach[first], lanes.mass[first]
        lanes.target[lane] = lanes.unblocked[lane] = work.unwanted * stride
    return first, past - first


@kernel
def ascend(street: Street, board: int, root: int, root_row: int, step: Step, work: Scratch) -> None:
    """Once the ends are valued, gathers the values into the root's row."""
    program, stride = street.program, street.boards.stride
    origin, subtree = _look_up(program, root, step.me)
    reach, value = work.first_rows[2 * root_row], work.first_rows[2 * root_row + 1]
    vantages = ahead(street.tables.vantages, (2 * board + step.me) * stride)
    for index in range(subtree[PAST_MINE] - 1, subtree[MINE] - 1, -1):
        choice = ahead(program.choices, CHOICE_COLUMNS * index)
        if work.mass[_row(choice[REACH], root_row, reach)]:
            slot, number = origin[FIRST_SLOT + step.me] + choice[SLOT], origin[FIRST_CHOICE] + choice[NUMBER]
            target = ahead(work.value, _row(choice[TARGET], root_row, value) * stride)
            children = ahead(work.value, (value + choice[CHILDREN] - 1) * stride)
            pay = ahead(program.choice_pay, 2 * index)
            rows = target, children, pay[0], pay[1], ahead(program.paces, choice[PACES])
            place = locate(street, board, step.me, slot, number)
            pull_value(street.tables, place, choice[COUNT], step, rows, vantages)
