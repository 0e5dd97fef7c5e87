"""The three stages of a pass. They have one way in, so that what they share is compiled once."""

from trainer.solver.kernels.jit import entry
from trainer.solver.kernels.pointers import ahead, pointer_to, take_number
from trainer.solver.kernels.records import CLOSE, LANES, OPEN, Array, Boards, Share, Step, Tasks
from trainer.solver.kernels.streets import (
    average_mirrors,
    block_length,
    clear,
    close_street,
    open_street,
    play_rivers,
)
from trainer.solver.kernels.vectors import load16, store


@entry
def play(stage: int, share: Share, step: Step) -> bool:
    """OPEN and CLOSE play the first board's own street. SHARE takes tasks, and says if any may be left."""
    tasks, street, work = share.tasks, share.street, share.work
    if stage == OPEN:
        open_street(street, 0, step, work, share.above)
        return False
    if stage == CLOSE:
        close_street(street, 0, step, work, share.above, tasks.parts)
        return False
    for _ in range(tasks.at_once):
        task = take_number(tasks.taken)
        if task >= tasks.count:
            return False
        first, past = tasks.spans[2 * task], tasks.spans[2 * task + 1]
        sums = ahead(tasks.parts, task * tasks.part_length)
        if share.is_river:
            play_rivers(street, (first, past), step, work, share.above, sums)
        else:
            rivers = street.boards.children[first], street.boards.children[past]
            open_street(street, first, step, work, share.above)
            play_rivers(share.river, rivers, step, share.river_work, work.deals, work.sums)
            close_street(street, first, step, work, share.above, sums)
    return True


@entry
def add_up(tasks: Tasks, lanes: int, stride: int, out: Array) -> None:
    """Adds the tasks' sums in a fixed order, so that the result does not depend on the threads."""
    sums = pointer_to(out)
    clear(sums, lanes, stride)
    for task in range(tasks.count):
        part = ahead(tasks.parts, task * tasks.part_length)
        for at in range(0, block_length(lanes, stride), LANES):
            store(sums, at, load16(sums, at) + load16(part, at))


@entry
def read_mirrors(boards: Boards, board: int, me: int, sums: Array, block: Array) -> None:
    average_mirrors(boards, board, me, pointer_to(sums), pointer_to(block))
