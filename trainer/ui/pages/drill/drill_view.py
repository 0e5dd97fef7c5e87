"""A running drill. It draws the session's steps, and passes the answers down."""

from collections.abc import Callable, Iterator

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QHideEvent, QKeyEvent, QShowEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from trainer.poker.errors import InputError
from trainer.study.drill.answer_words import quiz_feedback
from trainer.study.drill.catalog import MODES
from trainer.study.drill.labels import title_of
from trainer.study.drill.orders import Origin
from trainer.study.drill.session import Session
from trainer.study.drill.spec import Mode
from trainer.study.drill.steps import (
    Answered,
    Ask,
    Choice,
    Chosen,
    DrillStep,
    Ending,
    Outcome,
    Paint,
    Quiz,
    Quizzed,
    Work,
)
from trainer.study.drill.table_picture import table_of
from trainer.study.grading import Verdict
from trainer.ui.context import Context
from trainer.ui.pages.drill import side_panels
from trainer.ui.pages.drill.answer_bar import action_options, move_options
from trainer.ui.pages.drill.feedback import FeedbackPanel
from trainer.ui.pages.drill.paint_panel import PaintPanel
from trainer.ui.pages.drill.painting_price import PaintingPrice
from trainer.ui.pages.drill.runner import Runner
from trainer.ui.pages.drill.stage_view import StageView
from trainer.ui.widgets.bars import Marks
from trainer.ui.widgets.basics import ElidedLabel, button, column, label, row, stacked
from trainer.ui.widgets.turns import Turns

_ORIGINS = {
    Origin.NEW: "",
    Origin.REVIEW: "Review of an earlier mistake",
    Origin.WEAK_AREA: "From a weak area",
}
_SEVERAL_ANSWERS = (Mode.STREET, Mode.HAND, Mode.ROUTINE)  # to one deal
_GO_ON = (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter)
_ROWS: dict[int, int] = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}


class DrillView(QWidget):
    """While feedback is read, the runner is already fetching the next step."""

    finished = Signal()
    answered = Signal(object)  # an Outcome, once it is stored and its feedback is on screen

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self.runner: Runner | None = None
        self.step: DrillStep | None = None  # the one on screen, while it is open
        self.reading: Outcome | None = None  # the one whose feedback is on screen
        self._back: Callable[[], object] | None = None
        self.stage, self._turns = StageView(), Turns(self)
        self.guide, self.waiting = side_panels.GuidePanel(), side_panels.WaitPanel()
        self.feedback, self.painting = FeedbackPanel(context), PaintPanel()
        self.ending = side_panels.EndingPanel()
        self.side = stacked(self.guide, self.waiting, self.feedback, self.painting, self.ending)
        self._title, self.count, self._marks = ElidedLabel(role="title"), label(role="muted"), Marks()
        self.end_button = button("End drill", self.finished.emit, tip="See the summary now. Key: Esc")
        self._lay_out()
        self._connect()

    @property
    def session(self) -> Session:
        assert self.runner
        return self.runner.session

    def start(self, session: Session) -> None:
        self.stop()
        if self.runner:
            self.runner.deleteLater()
        self.runner = Runner(self._context.tasks, session, self)
        self.runner.changed.connect(self._follow)
        self._title.setText(title_of(session.spec))
        self.stage.show_table(None, "")
        self.stage.clock.hide()
        self.side.setCurrentWidget(self.guide)
        self.runner.advance()
        self._show_score()

    def stop(self) -> None:
        """Ends all work. The session stays, for its summary and for reopening its answers."""
        if self.runner:
            self.runner.close()
        self._turns.drop()
        self.stage.clock.stop()
        self.step = self.reading = self._back = None

    def reopen(self, answered: Answered | Chosen, back: Callable[[], object]) -> None:
        self._back = back
        if isinstance(answered, Chosen):
            self._show_choice(answered.choice)
        else:
            self._show_ask(answered.ask)
        self.stage.clock.hide()
        self._show_feedback(answered, "Back")

    def go_on(self) -> None:
        self._turns.finish()
        if self._back:
            back, self._back, self.reading = self._back, None, None
            back()
        elif self.reading:
            self.reading = None
            self._follow()
        elif isinstance(self.step, Paint) and None not in self.painting.choices:
            choices = [choice or 0 for choice in self.painting.choices]
            self._record(lambda seconds: self.session.submit(choices, seconds))
        elif isinstance(self.step, Ending) and self.runner:
            self.step = None
            self.runner.advance()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self._turns.finish()
        held = event.modifiers() & (Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier)
        if event.isAutoRepeat() or held:
            event.ignore()
        elif event.key() in _GO_ON:
            self.go_on()
        elif event.key() == Qt.Key.Key_Escape:
            self.finished.emit()
        elif event.key() == Qt.Key.Key_E and self.side.currentWidget() is self.feedback:
            self.feedback.explore()
        elif event.key() == Qt.Key.Key_N and self.side.currentWidget() is self.feedback:
            self.feedback.view.numbers_button.click()
        elif event.key() in _ROWS and isinstance(self.step, Paint):
            self.painting.move_to(self.painting.row + _ROWS[event.key()])
        elif not self.stage.answers.press(event.text()):
            event.ignore()

    def showEvent(self, event: QShowEvent) -> None:
        self.stage.clock.resume()

    def hideEvent(self, event: QHideEvent) -> None:
        self.stage.clock.pause()

    def _lay_out(self) -> None:
        for part in (self.stage, self.side):
            part.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        header = row(self._title, (self._marks, 1), self.count, self.end_button, spacing=14)
        layout = column(header, (row((self.stage, 11), (self.side, 10), spacing=18), 1), spacing=10)
        layout.setContentsMargins(20, 14, 20, 14)
        self.setLayout(layout)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    def _connect(self) -> None:
        self.stage.answers.chosen.connect(self._choose)
        self.stage.clock.ran_out.connect(self._choose)
        for panel in (self.feedback, self.painting, self.ending):
            panel.went_on.connect(self.go_on)
        self.painting.moved.connect(self._show_paint_prompt)
        self.ending.reopened.connect(self._reopen_from_ending)
        self._context.display.changed.connect(self._redraw)

    def _follow(self) -> None:
        """Shows where the session stands, unless the user is still reading or answering."""
        if self.reading or self.step or not self.runner:
            return
        step = self.runner.step
        if step is None:
            self.finished.emit()
        elif not isinstance(step, Work):
            self.step = step
            self._show_step(step)
            limit = self.session.spec.clock if isinstance(step, Ask | Choice | Quiz) else 0
            self.stage.clock.start(limit, paused=not self.isVisible())
        elif task := self.runner.solving:
            self.waiting.title.setText(f"{step.solving}…")
            self.waiting.task_bar.follow(task)
            self.stage.show_table(step.table, "")
            self._show_side(self.waiting)

    def _show_step(self, step: DrillStep) -> None:
        guide = MODES[self.session.spec.mode].guide
        if isinstance(step, Ask):
            self._show_ask(step)
            self.guide.show_guide(guide, step.roll.number if step.roll else None)
        elif isinstance(step, Choice | Quiz):
            self._show_choice(step)
            self.guide.show_guide(guide)
        elif isinstance(step, Paint):
            situation = step.canvas.decision.situation
            options = action_options(situation, self.session.sources.unit().at(situation.spot.big_blind))
            self.stage.show_table(step.table, "", options)
            self.painting.start(step.canvas, options)
        elif isinstance(step, Ending):
            self.stage.show_table(step.table, "")
            self.ending.show_ending(step)
        self._show_side({Paint: self.painting, Ending: self.ending}.get(type(step), self.guide))
        self._show_score()

    def _show_ask(self, ask: Ask) -> None:
        question, unit = ask.question, self._context.display.unit.at(ask.question.situation.spot.big_blind)
        read = question.read.text if question.read else ""
        table = table_of(question.situation, question.player, question.hand, unit, ask.scenario, read=read)
        prompt = f"You roll {ask.roll.number}. What do you do?" if ask.roll else "What do you do?"
        self.stage.show_table(
            table, prompt, action_options(question.situation, unit), ask.heading or _ORIGINS[ask.origin]
        )

    def _show_choice(self, step: Choice | Quiz) -> None:
        self.stage.show_table(step.table, step.prompt, move_options(step.options, step.moves), step.heading)

    def _show_paint_prompt(self) -> None:
        self.stage.prompt.setText(self.painting.prompt)

    def _show_side(self, panel: QWidget) -> None:
        """Focus stays off the buttons, so that Space never answers by accident."""
        self.side.setCurrentWidget(panel)
        if self.isVisible():
            self.setFocus()

    def _show_score(self) -> None:
        session, marks = self.session, self.session.score.marks
        if not self.reading:  # else the guide is out of sight
            self.guide.show_score(session.score.summary())
        length, unit = session.spec.length, "Hand " * (session.spec.mode in _SEVERAL_ANSWERS)
        to_come = length - session.deal + (not self.reading and not isinstance(self.step, Ending))
        self._marks.show_marks(marks, len(marks) + to_come if length else 0)
        of = f" of {length}" if length else ""
        self.count.setText(f"{unit}{session.deal}{of}  ·  {marks.count(Verdict.CORRECT)} right")

    def _choose(self, option: int | None = None) -> None:
        """With no option, time has run out."""
        step = self.step
        if isinstance(step, Ask):
            action = None if option is None else step.question.actions[option]
            self._record(lambda seconds: self.session.answer(action, seconds))
        elif isinstance(step, Choice):
            self._record(lambda seconds: self.session.decide(option, seconds))
        elif isinstance(step, Quiz):
            self._record(lambda seconds: self.session.choose(option, seconds))
        elif isinstance(step, Paint) and option is not None:
            self.painting.paint(option)
            self.setFocus()

    def _record(self, answer: Callable[[float], Outcome]) -> None:
        try:
            outcome = answer(self.stage.clock.seconds)
        except (InputError, OSError) as error:  # not stored, so the question stays open
            self._context.notices.show_error(error)
            return
        self.stage.clock.stop()
        self.step = None
        self._turns.run(self._respond(outcome))

    def _respond(self, outcome: Outcome) -> Iterator[None]:
        assert self.runner
        self.reading = outcome
        yield
        self._close_answers(outcome)
        self._show_score()
        yield
        panel = self._fill_feedback(outcome, "Next")
        yield
        self._show_side(panel)
        self.answered.emit(outcome)
        yield  # so that the feedback is drawn before the next search competes with it
        self.runner.advance(outcome)

    def _show_feedback(self, answered: Answered | Chosen, going_on: str) -> None:
        self.reading = answered
        self._show_side(self._fill_feedback(answered, going_on))
        self._close_answers(answered)

    def _close_answers(self, outcome: Outcome) -> None:
        if isinstance(outcome, Answered):
            self.stage.answers.close_with(outcome.ask.question.actions.index(outcome.grade.action))
        else:
            self.stage.answers.close_with(outcome.chosen if isinstance(outcome, Chosen | Quizzed) else None)

    def _fill_feedback(self, outcome: Outcome, going_on: str) -> QWidget:
        """Returns the panel that holds it."""
        self.feedback.next_button.setText(going_on)
        if isinstance(outcome, Answered):
            self.feedback.show_answer(outcome, self.session.spec.accuracy)
        elif isinstance(outcome, Chosen):
            self.feedback.show_chosen(outcome)
        elif isinstance(outcome, Quizzed):
            self.feedback.show_feedback(quiz_feedback(outcome))
            if not outcome.quiz.frequencies:  # there is no chart, so there is room to keep the guide in sight
                self.feedback.view.add_widget(side_panels.guide_steps(self.guide.guide))
        else:
            self.painting.show_score(outcome.score)
            self.stage.prompt.setText("Your range, beside the solver’s")
            canvas, accuracy = outcome.paint.canvas, self.session.spec.accuracy
            self.painting.add_widget(
                PaintingPrice(
                    self._context.display,
                    self._context.exploits,
                    self._context.tasks,
                    canvas,
                    outcome.score.choices,
                    accuracy,
                )
            )
            return self.painting
        return self.feedback

    def _reopen_from_ending(self, answered: Answered) -> None:
        if ending := self.step:
            self.reopen(answered, lambda: self._show_step(ending))

    def _redraw(self) -> None:
        """The unit of money may have changed."""
        self._turns.finish()
        if isinstance(shown := self.reading, Answered):
            self._show_ask(shown.ask)
            again = self.session.judge(shown.ask, shown.grade, timed_out=shown.timed_out)
            self._show_feedback(again, self.feedback.next_button.text())
        elif isinstance(self.step, Ask):
            self._show_ask(self.step)
