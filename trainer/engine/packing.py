"""Solving scenarios over many flops. Each flop is on disk once solved, so the work can be resumed."""

import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import zip_longest

from trainer.analysis.flop_sets import chosen_flops
from trainer.poker.cards import Board, cards_text
from trainer.poker.errors import InputError
from trainer.solver.watch import PartWatch, Progress, Watch
from trainer.store.library import Shelves
from trainer.store.multiway.library import packed_flop, packed_start, unpacked
from trainer.store.packs import S, SolvedFlop
from trainer.store.spot_key import canonical
from trainer.strategies.preflop.scenarios import Scenario
from trainer.strategies.preflop.three_way import ThreeWayScenario
from trainer.study.progress.plan import time_text


@dataclass(frozen=True, slots=True)
class FlopTask:
    scenario: Scenario | ThreeWayScenario
    board: Board
    accuracy: float

    def check(self, solved: SolvedFlop) -> None:
        """Refuses a result that is not this task's."""
        if isinstance(self.scenario, Scenario):
            solved.solution(self.scenario)
        else:
            unpacked(solved, self.scenario)


# Solves every task, in any order, and yields each one once. It calls the function while it waits.
Solver = Callable[[Sequence[FlopTask], Callable[[], None]], Iterator[tuple[FlopTask, SolvedFlop]]]


def solve_flop(task: FlopTask, threads: int | None = None, watch: Watch | None = None) -> SolvedFlop:
    if isinstance(task.scenario, ThreeWayScenario):
        from trainer.solver.multiway.solve import SolvedThree

        start = packed_start(task.scenario, task.board)
        with SolvedThree(start, None, task.accuracy, threads=threads, watch=watch) as game:
            return packed_flop(game.read())
    from trainer.solver.solve import solve

    spot = canonical(task.scenario.spot(task.board))[0]
    return SolvedFlop.of(solve(spot, task.accuracy, threads=threads, watch=watch))


def check_packable(scenario: Scenario) -> None:
    if scenario.favours_a_suit:
        raise InputError("the ranges favour a suit, so one flop cannot stand for its twins in other suits")


def missing_flops(library: Shelves[S], scenario: S, count: int, accuracy: float) -> list[Board]:
    """Those of the first `count` chosen flops that are not solved so well yet."""
    solved = library.solved(scenario)
    return [board for board in chosen_flops(count) if board not in solved or solved[board] > accuracy]


def here(threads: int | None = None) -> Solver:
    """Solves on this machine, one flop after another."""

    def solver(
        tasks: Sequence[FlopTask], waiting: Callable[[], None]
    ) -> Iterator[tuple[FlopTask, SolvedFlop]]:
        return ((task, solve_flop(task, threads, PartWatch(waiting))) for task in tasks)

    return solver


def fill(library: Shelves[S], counts: Mapping[S, int], accuracy: float, solver: Solver, watch: Watch) -> int:
    """Solves what the library lacks of so many flops, one of each scenario in turn; returns how many."""
    lacking = [
        [FlopTask(scenario, board, accuracy) for board in missing_flops(library, scenario, count, accuracy)]
        for scenario, count in counts.items()
    ]
    tasks = [task for turn in zip_longest(*lacking) for task in turn if task]
    if not tasks:
        return 0
    started = time.monotonic()
    watch.report(Progress(text=f"Solving {len(tasks):,} flops", fraction=0))
    for done, (task, solved) in enumerate(solver(tasks, lambda: watch.report(watch.progress)), 1):
        library.add(next(each for each in counts if each == task.scenario), [solved])
        left = left_text((time.monotonic() - started) * (len(tasks) - done) / done)
        text = f"Solved {done:,} of {len(tasks):,} flops ({cards_text(task.board)}), {left}"
        watch.report(Progress(text=text, fraction=done / len(tasks)))
    return len(tasks)


def left_text(seconds: float) -> str:
    """As exact as a guess deserves.

    >>> left_text(20), left_text(7500)
    ('under a minute left', 'about 2 h 5 min left')
    """
    return "under a minute left" if seconds < 60 else f"about {time_text(seconds / 60)} left"
