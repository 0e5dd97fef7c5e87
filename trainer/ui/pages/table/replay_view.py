"""One hand, step by step: the coach on each of the user's decisions, and the ranges as they narrow."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QSlider, QWidget

from trainer.analysis.narrowing import Narrowings, narrowings
from trainer.play.hand_spot import heads_up
from trainer.play.night.hand_in_play import seen_by_hero, settle
from trainer.play.night.records import Night
from trainer.play.night.story import outcome_text
from trainer.poker.actions import Move
from trainer.poker.played.hand import PlayedHand, Round
from trainer.poker.played.table import replay
from trainer.poker.situation import Situation
from trainer.poker.watch import Watch
from trainer.pool.model import Pool
from trainer.store.playbooks import UserPlaybook
from trainer.store.pools import UserPools
from trainer.study.drill.hand_picture import hand_picture
from trainer.study.feedback import Feedback
from trainer.study.table.attempts import grade_of
from trainer.study.table.decision import beliefs_in
from trainer.study.table.night_review import GradedHand, MadeDecision, made_in, own_acts
from trainer.ui import theme
from trainer.ui.compiling import POOL
from trainer.ui.context import Context
from trainer.ui.pages.table.action_bar import is_plain
from trainer.ui.pages.table.told_felt import ToldFelt
from trainer.ui.widgets.basics import (
    ElidedLabel,
    Panel,
    Segmented,
    button,
    clear_layout,
    column,
    describe,
    label,
    page_layout,
    row,
    scrolling,
)
from trainer.ui.widgets.feedback import FeedbackView
from trainer.ui.widgets.narrowing import NarrowingView
from trainer.ui.widgets.task_bar import TaskBar
from trainer.wording.played_hand import choice_label
from trainer.wording.units import Unit

ROOMY = 4  # decisions, up to which each one's button has room for its street
Frame = tuple[int, int]  # how many actions, and how many board cards


def frames_of(hand: PlayedHand) -> list[Frame]:
    """Folds before the flop get no step of their own. The last frame is the result."""
    frames = [(0, 0)]
    for at, act in enumerate(hand.acts):
        if frames[-1] != (at, act.round) and (act.round or act.player == hand.hero):
            frames.append((at, act.round))
        if act.move is not Move.FOLD or act.round is not Round.PREFLOP or act.player == hand.hero:
            frames.append((at + 1, act.round))
    return [*frames, (len(hand.acts), len(hand.board))]


class ReplayView(QWidget):
    left = Signal()
    retry_asked = Signal(object)  # a MadeDecision

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self.hand: GradedHand | None = None
        self._feedback: dict[int, Feedback] = {}
        self.stage, self.about = ToldFelt(), ElidedLabel(role="muted")
        self.slider = describe(QSlider(Qt.Orientation.Horizontal), "Step", "Keys: Left and Right")
        self.feedback, self.ranges, self.note = (
            FeedbackView(),
            NarrowingView(),
            label(role="muted", wrap=True),
        )
        self.tab = Segmented({True: "The coach", False: "What they hold"}, "What is shown")
        self.loading = TaskBar(context.tasks, unasked=True)
        self.retry_button = button(
            "Try it again",
            self._retry,
            role="primary",
            tip="From this decision, with new unseen cards. Key: T",
        )
        self.solver_button = button(
            "Open in the solver", self._solve, tip="See what theory does here, from the same ranges"
        )
        self.back_button = button("Back", self.left.emit, tip="Key: Esc")
        self._lay_out()
        self.slider.setPageStep(1)
        self.slider.valueChanged.connect(self._step)
        self.tab.chosen.connect(self._fit)
        context.display.changed.connect(self._load)

    def _lay_out(self) -> None:
        self._decisions, self._coach, self._holdings = row(spacing=5), Panel(), Panel()
        self._coach.body.addLayout(column(self.note, (self.feedback, 1000), None), 1)
        self._holdings.body.addWidget(scrolling(self.ranges), 1)
        steps = [
            describe(button(sign, partial(self._move, way)), name, f"{name}. Key: {key}")
            for sign, way, name, key in (("◀", -1, "Step back", "Left"), ("▶", 1, "Step on", "Right"))
        ]
        for each in (
            *steps,
            self.retry_button,
            self.solver_button,
            self.back_button,
            *self.tab.buttons.values(),
        ):
            each.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        left = column((self.stage, 1), self._decisions, row(steps[0], (self.slider, 1), steps[1]))
        right = column(self.tab, self.loading, (self._coach, 1), (self._holdings, 1))
        layout = page_layout(
            self, "Replay", self.about, self.back_button, self.solver_button, self.retry_button
        )
        layout.addLayout(row((left, 3), (right, 2), spacing=14), 1)

    def show_hand(self, night: Night, hand: GradedHand) -> None:
        """Cards that were not shown stay hidden until the night is over."""
        same = self.hand is not None and self.hand.kept.hand.id == hand.kept.hand.id
        self._night, self.hand, kept = night, hand, hand.kept
        self._seen = kept.hand if night.ended else seen_by_hero(kept.hand, kept.shown)
        self._frames = frames_of(kept.hand)
        if not same:
            self._feedback = {}
            self.ranges.show_ranges(self._seen, {}, self._unit)
            self.slider.blockSignals(True)
            self.slider.setRange(0, len(self._frames) - 1)
            self.slider.setValue(self._frame_of(hand.key_act))
            self.slider.blockSignals(False)
        self._load()
        self._step()

    @property
    def decision(self) -> int:
        """The index of the user's action that is being made, or else their last so far, or their first."""
        own = own_acts(self._seen)
        return max((at for at in own if self._frame_of(at) <= self.slider.value()), default=own[0])

    @property
    def _unit(self) -> Unit:
        return self._context.display.unit.at(self._night.game.big_blind)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        keys: dict[int, Callable[[], object]] = {
            Qt.Key.Key_Left: partial(self._move, -1),
            Qt.Key.Key_Right: partial(self._move, 1),
            Qt.Key.Key_Escape: self.left.emit,
            Qt.Key.Key_Space: self.left.emit,
            Qt.Key.Key_T: self._retry,
            Qt.Key.Key_N: self.feedback.numbers_button.click,
        }
        if is_plain(event) and event.key() in keys:
            keys[event.key()]()
        else:
            super().keyPressEvent(event)

    def _frame_of(self, at: int) -> int:
        return self._frames.index((at, self._seen.acts[at].round))

    def _move(self, way: int) -> None:
        self.slider.setValue(self.slider.value() + way)

    def _pool(self, watch: Watch) -> Pool:
        self._context.compiler.wait(watch, POOL)
        return UserPools(self._context.profiles.profile).get_or_default(self._night.pool)

    def _load(self) -> None:
        if self.hand is None:
            return
        hand, seen, unit = self.hand, self._seen, self._unit

        def load(watch: Watch) -> tuple[dict[int, Feedback], Narrowings]:
            pool = self._pool(watch)
            from trainer.study.table.coach import feedback_of

            grades = {at: grade_of(attempt) for at, attempt in hand.attempts.items()}
            playbook = UserPlaybook(self._context.profiles.profile).strategy()
            said = {at: feedback_of(grade, pool, unit, playbook) for at, grade in grades.items() if grade}
            return said, narrowings(seen, pool, beliefs_in(hand.kept.beliefs, pool))

        self.loading.run(load, self._take)

    def _take(self, loaded: tuple[dict[int, Feedback], Narrowings]) -> None:
        self._feedback = loaded[0]
        self.ranges.show_ranges(self._seen, loaded[1], self._unit)
        self._step()

    def _step(self) -> None:
        assert self.hand
        kept, unit, frame, at = self.hand.kept, self._unit, self.slider.value(), self.decision
        (acts, cards), last = self._frames[frame], frame == self.slider.maximum()
        paid = settle(kept.hand, replay(kept.hand)[-1], self._night.game.chip)
        so_far = replace(self._seen, acts=self._seen.acts[:acts], board=self._seen.board[:cards])
        picture = hand_picture(
            so_far if last else seen_by_hero(so_far),
            unit,
            named=True,
            settlement=paid if last else None,
            tips=kept.reads,
        )
        self.stage.show_table(picture, moving=self.isVisible())
        self.about.setText(f"Hand {kept.number} · {outcome_text(kept.hand, paid, unit)}")
        self.ranges.show_at(acts)
        if feedback := self._feedback.get(at):
            self.feedback.show_feedback(feedback)
        self.feedback.setVisible(bool(feedback))
        self.note.setText("The coach is still grading this decision." * (at not in self.hand.attempts))
        self.note.setVisible(bool(self.note.text()))
        start = heads_up(kept.hand)
        self.solver_button.setVisible(start is not None and start.first <= own_acts(kept.hand)[-1])
        self.tab.set_value(frame == self._frame_of(at))
        self._list_decisions(at)
        self._fit()

    def _list_decisions(self, current: int) -> None:
        assert self.hand
        clear_layout(self._decisions)
        tables, own = replay(self._seen), own_acts(self._seen)
        for at in own:
            act, attempt = self._seen.acts[at], self.hand.attempts.get(at)
            street, did = act.round.name.capitalize(), choice_label(act.action, tables[at], self._unit)
            text = f"{street}: {did}" if len(own) <= ROOMY else did.replace(" to ", " ")
            tip = f"{street}: {did}. {attempt.grade.capitalize() if attempt else 'Not graded yet'}"
            chip = button(text, partial(self.slider.setValue, self._frame_of(at)), role="chip", tip=tip)
            chip.setCheckable(True)
            chip.setChecked(at == current)
            chip.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            chip.setMinimumWidth(40)
            if attempt:
                chip.setStyleSheet(f"QPushButton {{ color: {theme.grade_color(attempt.grade).name()}; }}")
            self._decisions.addWidget(chip)
        self._decisions.addStretch(1)

    def _fit(self) -> None:
        self._coach.setVisible(self.tab.value)
        self._holdings.setVisible(not self.tab.value)

    def _retry(self) -> None:
        assert self.hand
        kept = self.hand.kept
        made: list[MadeDecision] = list(made_in(self._night, kept.hand, kept.beliefs, kept.reads))
        self.retry_asked.emit(made[own_acts(kept.hand).index(self.decision)])

    def _solve(self) -> None:
        assert self.hand
        kept, start = self.hand.kept, heads_up(self.hand.kept.hand)
        hand = seen_by_hero(kept.hand)
        at = next(each for each in own_acts(hand) if start and each >= max(start.first, self.decision))

        def place(watch: Watch) -> Situation:
            pool = self._pool(watch)
            from trainer.study.table.solver_spot import solver_place

            return solver_place(hand, at, pool, beliefs_in(kept.beliefs, pool))

        def explore(found: Situation) -> None:
            self._context.navigator.explore(
                found.spot, found.line, hand.title, hand=hand.combo(hand.hero or 0)
            )

        self._context.tasks.run(place, explore, owner=self)
