"""The memory estimate, the Solve button, a solve's progress, and the way on from its result."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QSizePolicy

from trainer.poker.multiway.situation import MultiwaySituation
from trainer.poker.multiway.spot import MultiwaySpot
from trainer.poker.spot import Spot
from trainer.solver.watch import Progress, Watch
from trainer.ui import theme
from trainer.ui.context import Context
from trainer.ui.navigation import SpotLine, ThreeWayLine
from trainer.ui.notices import error_text
from trainer.ui.pages.build.curve import ConvergencePlot
from trainer.ui.pages.build.form import FormReading
from trainer.ui.pages.build.groups import FormFields
from trainer.ui.tasks import Latest
from trainer.ui.widgets.basics import button, column, describe, label, row, scrolling
from trainer.ui.widgets.message import Message
from trainer.ui.widgets.task_bar import TaskBar


@dataclass(frozen=True, slots=True)
class _Outcome:
    solved: SpotLine | ThreeWayLine  # with the accuracy under which the engine has filed it
    exploitability: float
    text: str


def _estimate(spot: Spot | MultiwaySpot, accuracy: float, _: Watch) -> str:
    from trainer.solver.memory import bytes_text, check_memory, estimate_memory, free_memory
    from trainer.solver.multiway.memory import estimate_three, refuse_if_too_large

    if isinstance(spot, Spot):
        check_memory(spot, needed := estimate_memory(spot, accuracy))
    else:
        start = MultiwaySituation.after(spot)
        refuse_if_too_large(start, needed := estimate_three(start))
    return f"Needs {bytes_text(needed)} of memory ({bytes_text(free_memory())} free)"


def _solve(context: Context, asked: SpotLine | ThreeWayLine, watch: Watch) -> _Outcome:
    accuracy, note = asked.accuracy, ""
    if isinstance(asked, SpotLine):
        reached = context.engine.solve_further(asked.spot, accuracy=accuracy, watch=watch)
        figure = context.engine.solution(asked.spot, accuracy=reached, watch=watch).report.exploitability
    else:
        report = context.three_way.solution(asked.at, accuracy=accuracy, watch=watch).report
        figure, note = report.exploitability, " Later streets are approximated." * report.approximate
        reached = max(accuracy, figure) if watch.stopped else accuracy
    words = (
        "Solved to"
        if figure <= accuracy
        else "Stopped early, at"
        if watch.stopped
        else "It got no closer than"
    )
    text = f"{words} {round(figure, 3 if figure < 0.1 else 2):g}% of the pot.{note}"
    return _Outcome(replace(asked, accuracy=reached), figure, text)


class SolvePanel(FormFields):
    """It also says what is wrong with the form: it has room that no field needs."""

    solve_asked = Signal()
    leaving = Signal()  # the form is to be read once more, since typing may not have paused yet

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._estimating = Latest(context.tasks, self)
        self._reading = FormReading(None)
        self._outcome: _Outcome | None = None
        self.curve, self.task_bar = ConvergencePlot(), TaskBar(context.tasks, stoppable=True, stacked=True)
        self.estimate, self.status = (
            describe(Message(), "Memory estimate"),
            describe(Message(), "Solve status"),
        )
        self.notes = describe(Message(), "How the form was read")
        accuracy = self.add_text(
            "accuracy",
            "Accuracy",
            "The solve ends when a perfect opponent could win no more than this share of the pot. "
            "0.3% is plenty for study. Type a finer one after a solve, and it goes on from there.",
        )
        accuracy.setMaximumWidth(7 * accuracy.fontMetrics().averageCharWidth() + 18)
        self.solve_button = button("Solve", self.solve_asked.emit, role="primary", tip="Solve this spot (F5)")
        self.drill_button = button(
            "Drill it", partial(self._go, "drill"), tip="Be dealt hands from this spot"
        )
        self.explore_button = button("Explore it", partial(self._go, "explore"), tip="See every hand's play")
        self._needed = 0  # by a tree that does not seem to fit, but may
        self.anyway_button = button(
            "Try anyway", self._try_anyway, role="quiet", tip="The computer may slow down, or end the program"
        )
        controls = row(label("Accuracy", "muted"), accuracy, (self.solve_button, 1))
        area = scrolling(column(self.message, self.status, self.notes, self.estimate, None, spacing=5))
        area.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        onward = row(self.drill_button, self.explore_button)
        self.setLayout(column(controls, (area, 1), self.anyway_button, self.task_bar, onward, spacing=5))
        self._redraw()

    @property
    def solving(self) -> bool:
        return self.task_bar.active

    @property
    def solved(self) -> SpotLine | ThreeWayLine | None:
        """The last solve, as long as the form still holds its spot."""
        outcome = self._outcome
        return outcome.solved if outcome and outcome.solved.spot == self._reading.any_spot else None

    def show_reading(self, reading: FormReading, notes: Sequence[str] = ()) -> None:
        """Follows the form as it is edited."""
        self._reading, self._needed = reading, 0
        self.message.tell("\n".join(map(error_text, reading.errors.values())))
        self.notes.tell(" ".join(notes), "warn")
        if reading.any_spot:
            work = partial(_estimate, reading.any_spot, reading.accuracy)
            self._estimating.run(work, self._show_estimate, on_error=self._show_too_large, light=True)
        else:
            self._estimating.cancel()
            self.estimate.tell("")
        if not self._outcome:
            self.status.tell("", "muted")
        self._redraw()

    def start(self, asked: SpotLine | ThreeWayLine) -> None:
        self.task_bar.run(
            partial(_solve, self._context, asked),
            self._finish,
            on_progress=self._advance,
            on_error=lambda error: self._end(error_text(error), "bad"),
            on_cancel=lambda: self._end("Cancelled.", "muted"),
        )
        self._outcome = None
        self.status.tell("", "muted")
        self.curve.start(asked.accuracy)
        self._redraw()

    def _show_estimate(self, text: str, role: str = "muted") -> None:
        self.estimate.tell(text, role)
        self._redraw()

    def _show_too_large(self, error: Exception) -> None:
        from trainer.solver.memory import NotEnoughMemory

        self._needed = error.needed if isinstance(error, NotEnoughMemory) and error.worth_trying else 0
        self._show_estimate(error_text(error), "bad")

    def _try_anyway(self) -> None:
        from trainer.solver.memory import allow_memory

        allow_memory(self._needed)
        self.solve_asked.emit()

    def _advance(self, progress: Progress) -> None:
        self.curve.show_points(progress.curve)

    def _finish(self, outcome: _Outcome) -> None:
        self._outcome = outcome
        if not self.curve.points:
            self.curve.say("This spot was solved before, so the saved solution is used.")
        self._redraw()
        if self.isVisible():
            self.drill_button.setFocus()
        else:
            self._context.notices.notify(f"{outcome.text} Your spot is waiting on the Build page.", "good")

    def _end(self, text: str, role: str) -> None:
        self.status.tell(text, role)
        if not self.curve.points:
            self.curve.say("Press Solve to watch the strategy improve.")
        self._redraw()

    def _redraw(self) -> None:
        outcome, fresh = self._outcome, self.solved is not None
        if outcome:
            changed = "" if self._reading.errors else "The spot has changed: solve it again."
            self.status.tell(outcome.text if fresh else changed, "good" if fresh else "muted")
        self.estimate.setVisible(
            bool(self.estimate.text()) and not self.solving and self.status.property("role") != "bad"
        )
        self.anyway_button.setVisible(bool(self._needed) and not self.solving)
        finer = bool(fresh and outcome and self._reading.accuracy < outcome.exploitability)
        self.solve_button.setText("Go on" if finer and self._reading.spot else "Solve")
        self.solve_button.setShortcut("F5")  # a new text takes it away
        self.solve_button.setEnabled(not self.solving)
        for onward in (self.drill_button, self.explore_button):
            onward.setVisible(not self.solving)
            onward.setEnabled(fresh)
        theme.set_role(self.drill_button, "primary" if fresh and not finer else "normal")
        theme.set_role(self.solve_button, "normal" if fresh and not finer else "primary")

    def _go(self, page: str) -> None:
        self.leaving.emit()
        if self.solved:
            self._context.navigator.go(page, self.solved)
