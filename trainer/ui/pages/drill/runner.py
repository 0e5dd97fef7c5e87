"""Runs a session's work off the window's thread, so that the next step is ready before it is asked for."""

from PySide6.QtCore import QObject, QTimer, Signal

from trainer.engine.worker import Priority
from trainer.poker.errors import InputError
from trainer.poker.watch import Watch
from trainer.pool.model import Pool
from trainer.store.drill_journal import DrillJournal
from trainer.store.overview import load_goal
from trainer.store.playbooks import UserPlaybook
from trainer.store.preflop import UserCharts, UserGames
from trainer.study.drill.one_voice import one_voice, quick_verdict
from trainer.study.drill.session import Session
from trainer.study.drill.sources import Sources
from trainer.study.drill.steps import DrillStep, Work
from trainer.study.grading import Question
from trainer.ui.compiling import POOL
from trainer.ui.context import Context
from trainer.ui.profile_session import ProfileSession
from trainer.ui.tasks import Task, Tasks

ERRAND_DELAY_MS = 250  # so that a question is drawn before a solve competes with it


def journal_of(session: ProfileSession) -> DrillJournal:
    return DrillJournal(lambda: session.profile, session.recorded.emit)


def sources_of(context: Context) -> Sources:
    def agrees(question: Question) -> bool | None:
        """A question never waits for the pool to be compiled."""
        return one_voice(quick_verdict(question, context.profiles.pool)) if POOL.is_done() else None

    def pool(watch: Watch) -> Pool:
        context.compiler.wait(watch, POOL)
        return context.profiles.pool

    return Sources(
        engine=context.engine,
        library=context.library,
        three_way=lambda: (context.three_way, context.three_way_library),
        reads=context.exploits,
        journal=journal_of(context.profiles),
        charts=lambda: UserCharts(context.profiles.profile).book(),
        playbook=lambda: UserPlaybook(context.profiles.profile).playbook(),
        games=lambda: UserGames(context.profiles.profile).games(),
        unit=lambda: context.display.unit,
        game=lambda: load_goal(context.profiles.profile).game,
        agrees=agrees,
        pool=pool,
    )


class Runner(QObject):
    changed = Signal()  # the session has a new step, or has ended, or has failed

    def __init__(self, tasks: Tasks, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self.session, self._tasks = session, tasks
        self.error: Exception | None = None
        self._task: Task | None = None
        self._errand: Task | None = None
        self._rehearsal: Work | None = None
        self._errand_timer = QTimer(self, singleShot=True, interval=ERRAND_DELAY_MS)
        self._errand_timer.timeout.connect(self._look_ahead)

    @property
    def step(self) -> DrillStep | None:
        """The session's, but a question waits for its reasons to load, so that answering never stalls."""
        return self._rehearsal or self.session.step

    @property
    def solving(self) -> Task | None:
        """The task whose progress the user is waiting on, if the current step needs a solve."""
        step = self.step
        if not (isinstance(step, Work) and step.solving):
            return None
        return self._errand if self._errand and self._errand.active else self._task

    def advance(self, result: object = None) -> None:
        try:
            self.session.advance(result)
        except InputError as error:
            self.error = error
        step = self.session.step
        if isinstance(step, Work):
            # It shares the errands' priority, so that it waits for one that is filling the same order.
            self._task = self._tasks.run(
                step.run,
                self.advance,
                owner=self,
                on_error=self._fail,
                on_cancel=self._end,
                priority=Priority.AHEAD if step.solving else Priority.NOW,
                light=not step.solving,
            )
        elif rehearsal := self.session.rehearsal():
            self._rehearsal = rehearsal
            self._task = self._tasks.run(
                rehearsal.run, self._present, owner=self, on_error=self._fail, light=True
            )
        else:
            self._errand_timer.start()
        self.changed.emit()

    def close(self) -> None:
        self._errand_timer.stop()
        for task in filter(None, (self._task, self._errand)):
            task.abandon()
        self._rehearsal = None
        self.session.close()

    def _present(self, _: object) -> None:
        self._rehearsal = None
        self._errand_timer.start()
        self.changed.emit()

    def _look_ahead(self) -> None:
        if work := self.session.preparation():
            self._tasks.run(work.run, lambda _: None, owner=self, priority=Priority.NOW, light=True)
        self._run_errand()

    def _run_errand(self) -> None:
        if not (self._errand and self._errand.active) and (work := self.session.errand()):
            self._errand = self._tasks.run(
                work.run, self._errand_done, owner=self, on_cancel=self._end, priority=Priority.AHEAD
            )

    def _errand_done(self, _: object) -> None:
        self._run_errand()

    def _fail(self, error: Exception) -> None:
        self.error = error
        self._end()

    def _end(self) -> None:
        self.close()
        self.session.step = None
        self.changed.emit()
