"""Grades the user's decisions in the background, one at a time, and stores each grade."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, Signal

from trainer.engine.worker import Priority
from trainer.poker.errors import InputError
from trainer.poker.watch import Watch
from trainer.store.playbooks import UserPlaybook
from trainer.store.pools import UserPools
from trainer.store.table_cards import TableCards
from trainer.study.attempt import Attempt, Source
from trainer.study.feedback import Feedback
from trainer.study.table.attempts import table_attempt
from trainer.study.table.night_review import MadeDecision
from trainer.ui.compiling import POOL
from trainer.ui.context import Context
from trainer.ui.tasks import Task
from trainer.wording.units import DOLLARS


class Coach(QObject):
    graded = Signal(object, object)  # an Attempt, once it is stored, and its Feedback

    def __init__(self, context: Context, parent: QObject) -> None:
        super().__init__(parent)
        self._context = context
        self._tasks: dict[str, Task] = {}

    def grade(
        self, made: MadeDecision, source: Source = Source.TABLE, priority: Priority = Priority.AHEAD
    ) -> None:
        if made.id not in self._tasks:
            self._tasks[made.id] = self._context.tasks.run(
                partial(self._judge, made, source),
                self._store,
                owner=self,
                on_error=partial(self._fail, made.id),
                priority=priority,
            )

    def stop(self) -> None:
        """What is left ungraded is taken up when its night is next opened."""
        while self._tasks:
            self._tasks.popitem()[1].abandon()

    def _judge(self, made: MadeDecision, source: Source, watch: Watch) -> tuple[Attempt, Feedback]:
        self._context.compiler.wait(watch, POOL)
        from trainer.study.table.coach import feedback_of
        from trainer.study.table.grading import grade_decision

        pool = UserPools(self._context.profiles.profile).get_or_default(made.decision.pool)
        grade = grade_decision(made.decision, made.action, pool, watch)
        feedback = feedback_of(grade, pool, DOLLARS, UserPlaybook(self._context.profiles.profile).strategy())
        attempt = table_attempt(grade, source=source, run=made.run, explanation=feedback.text)
        return replace(
            attempt, id=made.id, details={**attempt.details, "thought": feedback.thought}
        ), feedback

    def _store(self, judged: tuple[Attempt, Feedback]) -> None:
        attempt = judged[0]
        try:
            TableCards(self._context.profiles.profile).record(attempt)
        except InputError as error:
            self._fail(attempt.id, error)
            return
        del self._tasks[attempt.id]
        self._context.profiles.recorded.emit(attempt)
        self.graded.emit(*judged)

    def _fail(self, id: str, error: Exception) -> None:
        del self._tasks[id]
        self._context.notices.show_error(error)
