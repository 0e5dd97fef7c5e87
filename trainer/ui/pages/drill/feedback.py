"""What stands beside the table after an answer."""

from PySide6.QtCore import Signal

from trainer.study.drill.steps import Answered, Chosen
from trainer.study.feedback import Feedback
from trainer.ui.compiling import POOL
from trainer.ui.context import Context
from trainer.ui.navigation import SpotLine, ThreeWayLine
from trainer.ui.widgets.basics import Panel, button, row
from trainer.ui.widgets.feedback import FeedbackView
from trainer.ui.widgets.pool_line import PoolLine


class FeedbackPanel(Panel):
    went_on = Signal()

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._place: SpotLine | ThreeWayLine | None = None
        self.view = FeedbackView()
        self.explore_button = button(
            "Open in Explore", self.explore, tip="See the whole solution here. Key: E"
        )
        self.next_button = button("Next", self.went_on.emit, role="primary", tip="Key: Space or Enter")
        self.next_button.setMinimumSize(156, 40)
        self.explore_button.setMinimumHeight(40)
        self.body.setContentsMargins(20, 18, 16, 16)
        self.body.addWidget(self.view, 1)
        self.body.addLayout(row(None, self.explore_button, self.next_button))

    def explore(self) -> None:
        if self._place:
            self._context.navigator.go("explore", self._place)

    def show_feedback(self, feedback: Feedback, place: SpotLine | ThreeWayLine | None = None) -> None:
        self._place = place
        self.explore_button.setVisible(place is not None)
        self.view.show_feedback(feedback)

    def show_chosen(self, chosen: Chosen) -> None:
        solved = chosen.choice.solved
        place = ThreeWayLine(solved[0], accuracy=solved[1], hand=chosen.attempt.hand) if solved else None
        self.show_feedback(chosen.feedback, place)

    def show_answer(self, answered: Answered, accuracy: float) -> None:
        question, situation = answered.ask.question, answered.ask.question.situation
        place = SpotLine(situation.spot, situation.line, accuracy=accuracy, hand=question.hand)
        self.show_feedback(answered.feedback, place)
        context, scenario = self._context, answered.ask.scenario
        if scenario and scenario.live and not (question.read or answered.ask.agreed) and POOL.is_done():
            unit, pool = answered.feedback.unit, context.profiles.pool
            self.view.add_widget(
                PoolLine(context.tasks, context.compiler, pool, answered.grade, scenario, unit)
            )
