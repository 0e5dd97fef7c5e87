"""The hands that wait to be graded and solved, one at a time and behind whatever the user is waiting for."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import QObject, Signal

from trainer.engine.hand_review import grade_hand, solve_hand, solve_three_way
from trainer.engine.worker import Priority
from trainer.poker.watch import Watch
from trainer.store.hands import Hands
from trainer.study.hands.findings import KeptHand
from trainer.study.hands.review import work_left
from trainer.ui.compiling import POOL
from trainer.ui.context import Context
from trainer.ui.notices import error_text
from trainer.ui.tasks import Task


class SolveQueue(QObject):
    started = Signal(object)  # a Task
    changed = Signal()  # which hands wait
    solved = Signal(str)  # a hand's id

    def __init__(self, context: Context, parent: QObject) -> None:
        super().__init__(parent)
        self._context = context
        self._task: Task | None = None
        self.current = ""
        self.waiting: list[str] = []
        self._three_way: set[str] = set()  # the hands whose three-way streets have been asked for
        self.problems: dict[str, str] = {}  # why a hand could not be solved

    def holds(self, id: str) -> bool:
        return id == self.current or id in self.waiting

    def add(self, ids: Iterable[str]) -> None:
        """They go ahead of those that already wait."""
        self.waiting = [id for id in dict.fromkeys((*ids, *self.waiting)) if id != self.current]
        self.problems = {id: problem for id, problem in self.problems.items() if id not in self.waiting}
        if not self.current:
            self._next()
        self.changed.emit()

    def add_three_way(self, id: str) -> None:
        self._three_way.add(id)
        self.add([id])

    def drop(self, id: str) -> None:
        self.waiting = [other for other in self.waiting if other != id]
        self.problems.pop(id, None)
        self._three_way.discard(id)
        if id == self.current and self._task:
            self._task.abandon()
            self._next()
        self.changed.emit()

    def clear(self) -> None:
        self.waiting, self._three_way = [], set()
        self.drop(self.current)

    def _next(self) -> None:
        self.current, self._task = "", None
        while self.waiting and not self.current:
            with self._context.notices.reporting():
                kept = Hands(self._context.profiles.profile).get(self.waiting.pop(0))
                pool = self._context.profiles.pool.name
                if kept and (work_left(kept, pool) or kept.hand.id in self._three_way):
                    self._start(kept)

    def _start(self, kept: KeptHand) -> None:
        """One step: the pool's grades come first, so that they show while the solver works."""
        context, profile, pool = self._context, self._context.profiles.profile, self._context.profiles.pool

        if three_way := not work_left(kept, pool.name):
            self._three_way.discard(kept.hand.id)

        def work(watch: Watch) -> KeptHand:
            context.compiler.wait(watch, POOL)
            if three_way:
                return solve_three_way(context.three_way, profile, kept, pool, context.display.unit, watch)
            if kept.graded_by(pool.name):
                return solve_hand(context.engine, profile, kept, pool, context.display.unit, watch)
            return grade_hand(profile, kept, pool, context.display.unit, watch)

        self.current = kept.hand.id
        self._task = context.tasks.run(
            work,
            self._done,
            owner=self,
            on_error=partial(self._failed, kept),
            on_cancel=self.clear,
            priority=Priority.BACKGROUND if self.waiting else Priority.AHEAD,
        )
        self.started.emit(self._task)

    def _done(self, kept: KeptHand) -> None:
        self.solved.emit(kept.hand.id)
        self.waiting.insert(0, kept.hand.id)
        self._next()
        self.changed.emit()

    def _failed(self, kept: KeptHand, error: Exception) -> None:
        self.problems[kept.hand.id] = error_text(error)
        step = "graded" if kept.graded is None else "solved"
        self._context.notices.notify(f"{kept.hand.title} was not {step}: {error}", "bad")
        self._next()
        self.changed.emit()
