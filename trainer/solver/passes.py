"""Runs passes over a laid-out tree, sharing the next card's boards among threads."""

from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import replace

import numpy as np

from trainer.poker.cards import COMBO_COUNT, Floats
from trainer.solver.kernels.records import (
    CLOSE,
    LANES,
    OPEN,
    SHARE,
    Array,
    Deals,
    Share,
    Step,
    Street,
    Tables,
    Tasks,
)
from trainer.solver.kernels.stages import add_up, play, read_mirrors
from trainer.solver.kernels.strategies import TINY, average_twins, inherit_all, rescale_average
from trainer.solver.layout import (
    aligned,
    lay_out_boards,
    lay_out_vantages,
    mirrors_of,
    new_deals,
    new_scratch,
    new_tables,
    starting_combos,
)
from trainer.solver.program import flatten, list_roots
from trainer.solver.sizing import Plan
from trainer.solver.watch import Cancelled, Watch

TASK_ENTRIES = 60_000  # a task should have this much to do, to be worth its own sums
CALL_ENTRIES = 20_000_000  # a thread does about this much between looks at the watch


class Passes:
    """Holds the arrays of one solve. `depth` counts streets from the spot's first."""

    def __init__(self, plan: Plan, units: tuple[float, ...], half: bool, threads: int, watch: Watch) -> None:
        self.roots = list_roots(plan.tree)
        self._top, self._symmetries = starting_combos(plan), plan.streets[-1].runouts.symmetries
        boards, self.combos = lay_out_boards(plan)
        self.streets = []
        for depth, size in enumerate(plan.streets):
            tables = new_tables(size, half and size is plan.streets[-1])
            tables = replace(tables, vantages=lay_out_vantages(plan, depth, self.combos[depth]))
            self.streets.append(Street(flatten(plan.spot, self.roots[depth], units), boards[depth], tables))
        self._stride, self.watch, self._river = plan.stride, watch, len(plan.streets) - 1
        self._scratch = [[new_scratch(size, plan.stride) for size in plan.streets] for _ in range(threads)]
        self._parts = [aligned(52 * size.lanes * plan.stride).reshape(52, -1) for size in plan.streets[:-1]]
        self._start, self._result = new_deals(LANES, plan.stride), aligned(LANES * plan.stride)
        self._start.used[0] = 1
        self._river_entries = plan.streets[-1].entries // len(plan.streets[-1].hands) + 1  # on one board
        self._shares: dict[tuple[int, int], list[Share]] = {}
        self._pool = ThreadPoolExecutor(max(threads - 1, 1), "solver")
        self._paces = [street.program.paces.copy() for street in self.streets]
        for street in self.streets:
            street.program.paces[:] = 1

    def pace(self) -> None:
        for street, paces in zip(self.streets, self._paces, strict=True):
            street.program.paces[:] = paces

    def close(self) -> None:
        self._pool.shutdown()

    def check_cancelled(self) -> None:
        if self.watch.cancelled:
            raise Cancelled

    def rescale_average(self, factor: float, *, rivers: bool = True) -> None:
        for street in self.streets[: self._river + rivers]:
            rescale_average(street.tables, len(street.tables.average), factor)

    def inherit_ahead(self) -> bool:
        """Has the rivers take over from their sources now, if a source would change while it is read."""
        river = self.streets[-1]
        playing, source = river.boards.chance > 0, river.boards.source
        if clash := bool((playing & playing[source] & (source != np.arange(len(source)))).any()):
            inherit_all(river, len(source))
        return clash

    def match_twins(self) -> None:
        """Gives a river's hands that differ only in idle suits one average, which rough training does not."""
        river, room = self.streets[-1], aligned(2 * self._stride)
        for board, symmetries in enumerate(self._symmetries):
            for player, count in enumerate(river.boards.hands[board]) if len(symmetries) > 1 else ():
                mirrors = mirrors_of(self.combos[-1][board, player, :count], symmetries)
                average_twins(river.tables, board, player, mirrors, room)

    def set_tables(self, depth: int, tables: Tables) -> None:
        self.streets[depth] = replace(self.streets[depth], tables=tables)
        self._shares.clear()

    def start_values(self, step: Step, reach: Floats) -> Floats:
        """One whole pass: each of my combos' value against the opponent's reach, above the baseline."""
        self._put(self._start, 0, self._top[1 - step.me], reach)
        (first,) = self._shares_of(-1, 0)
        if self._river:
            play(OPEN, first, step)
            self._deal(0, 0, step)
            play(CLOSE, first, step)
        else:
            first.tasks.taken[0] = 0
            play(SHARE, first, step)
        return self._take(self._result, 0, self._top[step.me])

    def deal_values(
        self, depth: int, board: int, step: Step, reaches: dict[int, Floats]
    ) -> dict[int, Floats]:
        """The same from some deals on, each given by the number of its root on the next street."""
        work, combos = self._scratch[0][depth], self.combos[depth][board]
        work.deals.used[0] = len(reaches)
        work.deals.roots[: len(reaches)] = list(reaches)
        for lane, reach in enumerate(reaches.values()):
            self._put(work.deals, lane, combos[1 - step.me], reach)
        self._deal(depth, board, step)
        values = {}
        for lane, root in enumerate(reaches):
            if lane % LANES == 0:
                boards = self.streets[depth].boards
                read_mirrors(boards, board, step.me, work.sums[lane * self._stride :], work.block)
            values[root] = self._take(work.block, lane % LANES, combos[step.me])
        return values

    def _deal(self, depth: int, board: int, step: Step) -> None:
        """Plays the street's deals on every board that follows, and sets its sums."""
        own, *others = self._shares_of(depth, board)
        own.tasks.taken[0] = 0
        helpers = [self._pool.submit(self._serve, share, step) for share in others]
        try:
            self._serve(own, step)
        finally:
            own.tasks.taken[0] = own.tasks.count  # after an interrupt, the helpers find nothing to go on with
            wait(helpers)
        for helper in helpers:
            helper.result()
        add_up(own.tasks, own.above.used[0], self._stride, self._scratch[0][depth].sums)

    def _serve(self, share: Share, step: Step) -> None:
        self.check_cancelled()
        while play(SHARE, share, step):
            self.check_cancelled()

    def _shares_of(self, depth: int, board: int) -> list[Share]:
        """For each thread that has work, its share of the boards after this one. Depth -1 is the start."""
        if (depth, board) not in self._shares:
            tasks, street = self._tasks(depth, board), self.streets[depth + 1]
            above = self._scratch[0][depth].deals if depth >= 0 else self._start
            self._shares[depth, board] = [
                Share(
                    tasks,
                    above,
                    street,
                    room[depth + 1],
                    self.streets[-1],
                    room[-1],
                    depth + 1 == self._river,
                )
                for room in self._scratch[: tasks.count]
            ]
        return self._shares[depth, board]

    def _tasks(self, depth: int, board: int) -> Tasks:
        taken = aligned(1, np.int64)
        if depth < 0:
            return Tasks(1, np.array([0, 1], np.int64), taken, 1, self._result, 0)
        first, past = self.streets[depth].boards.children[board : board + 2].tolist()
        if depth + 1 == self._river:
            least, spans = 1 + TASK_ENTRIES // self._river_entries, []
            rivers = max(least, (past - first) // 12)
            while first < past:  # ever fewer rivers, so that threads finish together
                spans.append((first, min(first + max(least, (past - first) // 12), past)))
                first = spans[-1][1]
        else:  # the turns with most rivers first, so that threads finish together
            counts = np.diff(self.streets[depth + 1].boards.children).tolist()
            spans = sorted(
                ((turn, turn + 1) for turn in range(first, past)), key=lambda span: -counts[span[0]]
            )
            rivers = max(counts)
        at_once, parts = 1 + CALL_ENTRIES // (rivers * self._river_entries), self._parts[depth]
        return Tasks(len(spans), np.array(spans, np.int64), taken, at_once, parts, parts.shape[1])

    def _lane(self, blocks: Array, lane: int) -> Array:
        return blocks.reshape(-1, self._stride, LANES)[lane // LANES, :, lane % LANES]

    def _put(self, deals: Deals, lane: int, combos: Array, reach: Floats) -> None:
        self._lane(deals.reach, lane)[:] = own = np.where(combos >= 0, reach[combos], 0)
        deals.mass[lane] = max(own.sum(), TINY)

    def _take(self, blocks: Array, lane: int, combos: Array) -> Floats:
        values = np.zeros(COMBO_COUNT + 1)  # the spare place takes the hands numbered -1
        values[combos] = self._lane(blocks, lane)
        return values[:-1]
