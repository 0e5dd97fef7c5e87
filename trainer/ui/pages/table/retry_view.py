"""A hand tried again from one of its decisions, with the unseen cards dealt afresh."""

import uuid
from dataclasses import replace

import numpy as np
from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from trainer.engine.worker import Priority
from trainer.play.night.hand_in_play import Settlement, settle
from trainer.play.night.story import outcome_text
from trainer.poker.actions import FOLD, Action
from trainer.pool.model import Pool
from trainer.study.attempt import Attempt, Source
from trainer.study.feedback import Feedback
from trainer.study.table.decision import beliefs_in, hand_before
from trainer.study.table.night_review import MadeDecision
from trainer.ui.display import Display
from trainer.ui.pages.table.action_bar import ActionBar
from trainer.ui.pages.table.coach import Coach
from trainer.ui.pages.table.hand_runner import HandRunner, dealer
from trainer.ui.pages.table.options import Options
from trainer.ui.pages.table.told_felt import ToldFelt, live_picture
from trainer.ui.widgets.basics import Panel, button, column, label, page_layout, row
from trainer.ui.widgets.feedback import FeedbackView

ABOUT = "The others get new cards that fit their play so far, and the deck is shuffled."


class RetryView(QWidget):
    left = Signal()

    def __init__(self, display: Display, options: Options, coach: Coach) -> None:
        super().__init__()
        self._display, self._coach = display, coach
        self._awaited = ""  # the id of the latest decision
        self.settlement: Settlement | None = None
        self.runner, self.stage, self.bar = HandRunner(options, self), ToldFelt(), ActionBar()
        self.feedback, self.note, side = FeedbackView(), label(role="muted", wrap=True), Panel("Coach")
        side.body.addLayout(column(self.note, (self.feedback, 1000), None), 1)
        back = button("Back to the replay", self.left.emit, tip="Key: Esc")
        layout = page_layout(self, "Try again", "The same decision, with new unseen cards", back)
        layout.addLayout(row((column((self.stage, 1), self.bar, spacing=4), 7), (side, 4), spacing=14), 1)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.runner.moved.connect(self._draw)
        self.runner.ended.connect(self._end)
        self.bar.acted.connect(self._act)
        self.bar.went_on.connect(lambda: self._deal() if self.settlement else self.runner.hurry())
        coach.graded.connect(self._take)
        display.changed.connect(self._draw)

    def start(self, made: MadeDecision, pool: Pool) -> None:
        self._made, self._pool = made, pool
        self._deal()

    def resume(self) -> None:
        if self.runner.playing and not self.settlement:
            self.runner.start(self.runner.playing, self._pool)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.left.emit()
        elif event.key() == Qt.Key.Key_N:
            self.feedback.numbers_button.click()
        elif not self.bar.press(event):
            super().keyPressEvent(event)

    def _deal(self) -> None:
        decision, dice = self._made.decision, np.random.default_rng()
        beliefs = beliefs_in(decision.beliefs, self._pool)
        self.settlement, self._awaited = None, ""
        self._say("\n\n".join((ABOUT, *self._reads())))
        self.runner.start(
            dealer().deal_afresh(decision.hand, self._pool, beliefs, decision.chip, dice), self._pool
        )
        self.runner.hurry()

    def _reads(self) -> list[str]:
        decision = self._made.decision
        known = [player for player in decision.table.left if player in decision.reads]
        return [f"{decision.hand.players[player].name}: {decision.reads[player]}" for player in known[:4]]

    def _say(self, text: str) -> None:
        self.note.setText(text)
        self.note.setVisible(bool(text))
        self.feedback.setVisible(not text)

    def _act(self, action: Action) -> None:
        assert self.runner.playing
        playing, self._awaited = self.runner.playing.play(action), uuid.uuid4().hex
        decision = replace(self._made.decision, hand=hand_before(playing.hand, len(playing.hand.acts) - 1))
        self._coach.grade(
            MadeDecision(self._awaited, self._made.run, decision, action), Source.REVIEW, Priority.NOW
        )
        self._say("Grading…")
        self.runner.start(playing, self._pool)
        if action == FOLD:
            self.runner.hurry()

    def _take(self, attempt: Attempt, feedback: Feedback) -> None:
        if attempt.id == self._awaited:
            self.feedback.show_feedback(feedback)
            self._say("")

    def _end(self) -> None:
        playing = self.runner.playing
        assert playing
        self.settlement = settle(playing.hand, playing.table, playing.chip)
        self._draw()

    def _draw(self) -> None:
        if playing := self.runner.playing:
            unit = self._display.unit.at(playing.hand.big_blind)
            self.stage.show_table(live_picture(playing, self.settlement, unit), moving=True)
            if self.runner.heros_turn:
                self.bar.ask(playing, unit)
            elif self.settlement:
                self.bar.conclude(outcome_text(playing.hand, self.settlement, unit), "Deal it again")
            else:
                self.bar.wait()
