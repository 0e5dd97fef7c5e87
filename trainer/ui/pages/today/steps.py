"""The day's steps, and the large button that starts the next one."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QPushButton, QWidget

from trainer.poker.cards import parse_cards
from trainer.study.course.lessons import Lesson
from trainer.study.drill.spec import DrillSpec
from trainer.study.progress.plan import PlanStep, Start, StudyPlan, time_text
from trainer.ui import theme
from trainer.ui.widgets.basics import Panel, button, clear_layout, column, describe, label, row, scrolling
from trainer.ui.widgets.cards import ASPECT, paint_card

ROWS_THAT_FILL = 4
Begin = Callable[[Start], None]


class NextUp(Panel):
    def __init__(self, start: Begin) -> None:
        super().__init__()
        self._start = start
        self._what: Start = DrillSpec()
        self.lead, self.title = label(role="muted"), label(role="title", wrap=True)
        self.why = label(role="muted", wrap=True)
        self.start = button("", self._begin, role="primary", tip="Begin the next step of today's plan")
        self.start.setAutoDefault(True)  # so that Enter presses it
        self.start.setFont(theme.font(16, bold=True))
        self.start.setMinimumSize(210, 46)
        words = column(self.lead, self.title, self.why, spacing=5)
        self.body.addLayout(row((column(words, row(self.start, None), spacing=16), 1), _Fan(), margin=8))
        self.setAccessibleName("Next up")

    def show_plan(self, plan: StudyPlan) -> None:
        step, new = plan.next_step, not plan.standing.decisions
        self._what = step.start if step else DrillSpec()
        if step is None:
            self.lead.setText("Today's plan is done")
            self.title.setText("That is enough for today")
            self.why.setText("Anything more that you do now comes off the days ahead.")
            self.start.setText("Keep drilling")
            return
        self.lead.setText(f"{'Start here' if new else 'Next up'} · about {time_text(step.minutes)}")
        self.title.setText(step.title)
        self.why.setText(step.why)
        if isinstance(step.start, Lesson):
            self.start.setText("Open the lesson")
        elif step.start is None:
            self.start.setText("Sit down")
        else:
            self.start.setText("Deal my first hand" if new else "Continue" if step.done else "Deal")

    def _begin(self) -> None:
        self._start(self._what)


class StepList(Panel):
    def __init__(self, start: Begin) -> None:
        super().__init__("Today's plan")
        self._start = start
        self.buttons: list[QPushButton] = []
        self._rows, holder = column(spacing=8), QWidget()
        self._rows.setContentsMargins(0, 6, 4, 0)
        holder.setLayout(self._rows)
        self.body.addWidget(scrolling(holder), 1)

    def show_plan(self, plan: StudyPlan) -> None:
        done = time_text(plan.standing.minutes_today())
        self.heading.setText(f"Today's plan · {done} of {time_text(plan.minutes)}")
        clear_layout(self._rows)
        self.buttons = []
        for step in plan.steps:
            self._add(step)
        self._rows.addStretch(max(0, ROWS_THAT_FILL - len(plan.steps)))

    def _add(self, step: PlanStep) -> None:
        verb = "Again" if step.finished else "Continue" if step.done else "Start"
        start = describe(button(verb, partial(self._start, step.start)), f"{verb}: {step.title}", step.why)
        start.setFixedWidth(theme.zoomed(96))
        title = label(step.title, "muted" if step.finished else "strong", wrap=True)
        words = column(None, title, label(step.why, "caption", wrap=True), None, spacing=1)
        self._rows.addLayout(
            row(_Ring(step.done), (words, 1), label(time_text(step.minutes), "muted"), start, spacing=12), 1
        )
        self.buttons.append(start)


class _Ring(QWidget):
    """Fills as a step is done, and then shows a tick."""

    def __init__(self, done: float) -> None:
        super().__init__()
        self._done = done
        self.setFixedSize(26, 26)
        describe(self, f"{done:.0%} done", f"{done:.0%} done")

    def paintEvent(self, event: QPaintEvent) -> None:
        colors, box = theme.colors(), QRectF(2, 2, 22, 22)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(colors.border), 2.5))
            painter.drawEllipse(box)
            ink = QColor(colors.good if self._done >= 1 else colors.accent)
            painter.setPen(QPen(ink, 2.5, c=Qt.PenCapStyle.RoundCap))
            painter.drawArc(box, 90 * 16, -round(self._done * 360 * 16))
            if self._done >= 1:
                painter.drawPolyline([QPointF(8.5, 13.5), QPointF(11.7, 16.7), QPointF(17.5, 10)])


class _Fan(QWidget):
    """Two cards, as an ornament."""

    def __init__(self) -> None:
        super().__init__()
        self.setFixedSize(170, 140)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            for card, lean in zip(parse_cards("Kh Ks"), (-1, 1), strict=True):
                painter.save()
                painter.translate(85 + 30 * lean, 70)
                painter.rotate(9 * lean)
                paint_card(painter, QRectF(-54 * ASPECT, -54, 108 * ASPECT, 108), card)
                painter.restore()
