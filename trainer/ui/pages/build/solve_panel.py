"""The memory estimate, the Solve button, a solve's progress, and the way on from its result."""

from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtCore import Signal

from trainer.poker.spot import Spot
from trainer.solver.watch import Progress, Watch
from trainer.ui import theme
from trainer.ui.context import Context
from trainer.ui.navigation import SpotLine
from trainer.ui.notices import error_text
from trainer.ui.pages.build.curve import ConvergencePlot
from trainer.ui.pages.build.form import FormReading
from trainer.ui.tasks import Latest
from trainer.ui.widgets.basics import button, column, describe, label, row
from trainer.ui.widgets.fields import Fields
from trainer.ui.widgets.message import Message
from trainer.ui.widgets.task_bar import TaskBar


@dataclass(frozen=True, slots=True)
class _Outcome:
    solved: SpotLine  # with the accuracy under which the engine has filed it
    text: str


def _estimate(spot: Spot, accuracy: float, _: Watch) -> str:
    from trainer.solver.memory import bytes_text, check_memory, estimate_memory, free_memory

    needed = estimate_memory(spot, accuracy)
    check_memory(spot, needed)
    return f"Needs {bytes_text(needed)} of memory ({bytes_text(free_memory())} free)"


def _solve(context: Context, asked: SpotLine, watch: Watch) -> _Outcome:
    engine, spot, accuracy = context.engine, asked.spot, asked.accuracy
    reached = engine.solution(spot, accuracy=accuracy, watch=watch).report.exploitability
    figure = f"{round(reached, 3 if reached < 0.1 else 2):g}% of the pot."
    if reached <= accuracy:
        return _Outcome(asked, f"Solved to {figure}")
    if engine.ready(spot, accuracy=accuracy) is None:
        return _Outcome(replace(asked, accuracy=reached), f"Stopped early, at {figure}")
    return _Outcome(asked, f"It got no closer than {figure}")


class SolvePanel(Fields):
    solve_asked = Signal()

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._estimating = Latest(context.tasks, self)
        self._current: Spot | None = None
        self._outcome = ""
        self.solved: SpotLine | None = None
        self.curve, self.task_bar = ConvergencePlot(), TaskBar(context.tasks, stoppable=True, stacked=True)
        self.estimate, self.status = (
            describe(Message(), "Memory estimate"),
            describe(Message(), "Solve status"),
        )
        accuracy = self.add_text(
            "accuracy",
            "Accuracy",
            "The solve ends when a perfect opponent could win no more than this share of the pot. "
            "0.3% is plenty for study.",
        )
        accuracy.setFixedWidth(64)
        self.solve_button = button("Solve", self.solve_asked.emit, role="primary", tip="Solve this spot (F5)")
        self.solve_button.setShortcut("F5")
        self.drill_button = button(
            "Drill it", partial(self._go, "drill"), tip="Be dealt hands from this spot"
        )
        self.explore_button = button("Explore it", partial(self._go, "explore"), tip="See every hand's play")
        controls = row(label("Accuracy", "muted"), accuracy, (self.solve_button, 1))
        onward = row(self.drill_button, self.explore_button)
        parts = (controls, self.message, self.estimate, self.status, None, self.task_bar, onward)
        self.setLayout(column(*parts, spacing=5))
        self._redraw()

    @property
    def solving(self) -> bool:
        return self.task_bar.active

    def show_reading(self, reading: FormReading) -> None:
        """Follows the form as it is edited."""
        self._current = reading.spot
        if reading.spot:
            work = partial(_estimate, reading.spot, reading.accuracy)
            self._estimating.run(work, self._show_estimate, on_error=self._show_too_large, light=True)
        else:
            self._estimating.cancel()
            loose = reading.errors.get("")
            self.estimate.tell(error_text(loose) if loose else "Mend what is marked in red.", "warn")
        if not self.solved:
            self._outcome = ""
            self.status.tell("", "muted")
        self._redraw()

    def start(self, asked: SpotLine) -> None:
        self.task_bar.run(
            partial(_solve, self._context, asked),
            self._finish,
            on_progress=self._advance,
            on_error=lambda error: self._end(error_text(error), "bad"),
            on_cancel=lambda: self._end("Cancelled.", "muted"),
        )
        self.solved = None
        self.status.tell("", "muted")
        self.curve.start(asked.accuracy)
        self._redraw()

    def _show_estimate(self, text: str, role: str = "muted") -> None:
        self.estimate.tell(text, role)
        self._redraw()

    def _show_too_large(self, error: Exception) -> None:
        self._show_estimate(error_text(error), "bad")

    def _advance(self, progress: Progress) -> None:
        self.curve.show_points(progress.curve)

    def _finish(self, outcome: _Outcome) -> None:
        self.solved, self._outcome = outcome.solved, outcome.text
        if not self.curve.points:
            self.curve.say("This spot was solved before, so the saved solution is used.")
        self._redraw()
        if self.isVisible():
            self.drill_button.setFocus()
        else:
            self._context.notices.notify(f"{self._outcome} Your spot is waiting on the Build page.", "good")

    def _end(self, text: str, role: str) -> None:
        self.status.tell(text, role)
        if not self.curve.points:
            self.curve.say("Press Solve to watch the strategy improve.")
        self._redraw()

    def _redraw(self) -> None:
        fresh = self.solved is not None and self.solved.spot == self._current
        if self.solved:
            stale = "" if fresh else " That was before your changes."
            self.status.tell(self._outcome + stale, "good" if fresh else "muted")
        self.estimate.setVisible(
            bool(self.estimate.text()) and not self.solving and self.status.property("role") != "bad"
        )
        self.solve_button.setEnabled(not self.solving)
        for onward in (self.drill_button, self.explore_button):
            onward.setVisible(not self.solving)
            onward.setEnabled(self.solved is not None)
        theme.set_role(self.drill_button, "primary" if fresh else "normal")
        theme.set_role(self.solve_button, "normal" if fresh else "primary")

    def _go(self, page: str) -> None:
        self._context.navigator.go(page, self.solved)
