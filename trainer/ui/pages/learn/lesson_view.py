"""An open lesson: its steps along the top, one of them in view, and the way on."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QPushButton, QStackedLayout, QWidget

from trainer.study.course.closing_drill import closing_drill
from trainer.study.course.lessons import Lesson
from trainer.study.course.steps import steps_of
from trainer.study.drill.summary import PASS_MARK
from trainer.ui import theme
from trainer.ui.context import Context
from trainer.ui.pages.learn.step_view import StepView
from trainer.ui.widgets.basics import button, clear_layout, column, describe, label, row

_SCROLLING = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)


class LessonView(QWidget):
    closed = Signal()
    moved = Signal(str, int)  # a lesson's id, and the step in view

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self.lesson: Lesson | None = None
        self.number = 0
        self._views: dict[int, StepView] = {}
        self.chips: list[QPushButton] = []
        self.title, self._chips, self._stack = label(role="heading"), row(spacing=4), QStackedLayout()
        self.back = button("Back", partial(self._move, -1), tip="The step before (Left)")
        self.mark = label(f"Get {PASS_MARK:.0%} of the drill right, and the lesson is done.", "muted")
        self.onward = button("Next", self._go_on, tip="Or press Enter")
        leave = button("‹ Learn", self.closed.emit, role="quiet", tip="Back to the list (Escape)")  # noqa: RUF001
        layout = column(
            row(leave, self.title, None, self._chips),
            (self._stack, 1),
            row(self.back, None, self.mark, self.onward),
        )
        layout.setContentsMargins(20, 12, 20, 12)
        self.setLayout(layout)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    @property
    def step(self) -> StepView:
        return self._views[self.number]

    def open(self, lesson: Lesson, number: int = 0) -> None:
        if lesson != self.lesson:
            self.forget()
            self.lesson = lesson
            self.title.setText(lesson.title)
            self.chips = [self._chip(at, step.title) for at, step in enumerate(steps_of(lesson.id))]
        self.show_step(max(0, min(number, len(self.chips) - 1)))

    def forget(self) -> None:
        clear_layout(self._stack)
        clear_layout(self._chips)
        self.lesson, self.number, self._views, self.chips = None, 0, {}, []

    def show_step(self, number: int) -> None:
        assert self.lesson
        if number not in self._views:
            self._views[number] = view = StepView(self._context, steps_of(self.lesson.id)[number])
            view.changed.connect(self._refresh)
            self._stack.addWidget(view)
        self.number = number
        self._stack.setCurrentWidget(self.step)
        self.moved.emit(self.lesson.id, number)
        self._refresh()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if Qt.Key.Key_1 <= key <= Qt.Key.Key_9 and (prediction := self.step.open_prediction):
            prediction.choose(key - Qt.Key.Key_1)
        elif key in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            self._move(1 if key == Qt.Key.Key_Right else -1)
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._enter()
        elif key in _SCROLLING:
            self.step.area.keyPressEvent(event)
        elif key == Qt.Key.Key_Escape:
            self.closed.emit()
        else:
            super().keyPressEvent(event)

    def _chip(self, number: int, title: str) -> QPushButton:
        chip = button(str(number + 1), partial(self.show_step, number), role="chip")
        chip.setCheckable(True)
        self._chips.addWidget(chip)
        return describe(chip, f"Step {number + 1}", title)

    def _refresh(self) -> None:
        if self.lesson is None:
            return
        last, guessing = self.number == len(self.chips) - 1, self.step.open_prediction is not None
        for number, chip in enumerate(self.chips):
            chip.setChecked(number == self.number)
        if self.isVisible():  # a step may finish loading after the user has gone elsewhere
            self.setFocus()
        self.back.setEnabled(self.number > 0)
        self.mark.setVisible(last)
        self.onward.setText("Start the drill" if last else "Skip this step" if guessing else "Next")
        self.onward.setEnabled(self.step.loaded or not last)
        theme.set_role(self.onward, "primary" if self.step.loaded and not guessing else "normal")

    def _enter(self) -> None:
        """Presses the button that has the focus, or else goes on, though never past an open prediction."""
        focused = QApplication.focusWidget()
        if isinstance(focused, QPushButton):
            focused.click()
        elif focused in (self, None) and self.step.loaded and self.step.open_prediction is None:
            self._go_on()

    def _move(self, by: int) -> None:
        if 0 <= self.number + by < len(self.chips):
            self.show_step(self.number + by)

    def _go_on(self) -> None:
        if self.lesson and self.step.drill:
            drill = closing_drill(self.lesson, self.step.drill)
            self.closed.emit()
            self._context.navigator.go("drill", drill)
        else:
            self._move(1)
