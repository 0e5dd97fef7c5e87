"""Runs the work of a step or a lab, which may read solved decisions."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from trainer.poker.errors import NotSolved
from trainer.solver.solution import Decision
from trainer.solver.watch import Watch
from trainer.study.course.places import DecideAtPlace, LessonPlace
from trainer.ui.context import Context
from trainer.ui.widgets.task_bar import TaskBar

T = TypeVar("T")


class DecisionBar(TaskBar):
    def __init__(self, context: Context) -> None:
        super().__init__(context.tasks, unasked=True)
        self._context = context

    def read(self, work: Callable[[DecideAtPlace], T], on_done: Callable[[T], object]) -> None:
        """The work joins the solver's queue only if one of its decisions is missing."""

        def stored(_watch: Watch) -> tuple[T] | None:
            try:
                return (work(self._stored),)
            except NotSolved:
                return None

        solve = partial(self.run, lambda watch: work(partial(self._solved, watch)), on_done)
        self.run(stored, lambda found: on_done(*found) if found else solve(), light=True)

    def _stored(self, place: LessonPlace) -> Decision:
        if decision := self._context.engine.ready(place.spot, place.line, accuracy=place.accuracy):
            return decision
        raise NotSolved

    def _solved(self, watch: Watch, place: LessonPlace) -> Decision:
        return self._context.engine.decision(place.spot, place.line, accuracy=place.accuracy, watch=watch)
