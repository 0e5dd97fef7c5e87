"""The [0, 1] game as a number line, with thresholds to drag."""

from dataclasses import replace

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QCheckBox, QLayout, QWidget

from trainer.poker.actions import Move
from trainer.study.course.zero_one import Numerical, Thresholds, closed_form, solve_numerically
from trainer.ui import theme
from trainer.ui.pages.learn.labs.controls import Dial, Figures, lab_plot, side
from trainer.ui.pages.learn.labs.lab import Lab
from trainer.ui.widgets.basics import button, column, describe, label, row, smooth_painter

HANDLES = ("value", "bluff", "call")
POTS = (0.5, 0.75, 1, 1.5, 2, 3, 4, 6)
_LEFT, _RIGHT, _BAR = 54, 20, 28
_TOPS = {"value": 22, "bluff": 22, "call": 78}


class NumberLine(QWidget):
    moved = Signal()

    def __init__(self, marks: Thresholds) -> None:
        super().__init__()
        self.marks, self._held = marks, HANDLES[0]
        self.setFixedHeight(128)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.SizeHorCursor)
        describe(
            self,
            "Thresholds",
            "Drag a mark. Or choose one with Up and Down, and move it with Left and Right.",
        )

    def point(self, handle: str, number: float | None = None) -> QPointF:
        return QPointF(
            self._x(getattr(self.marks, handle) if number is None else number), _TOPS[handle] + _BAR / 2
        )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        at = event.position()
        in_row = ("call",) if at.y() > (_TOPS["value"] + _BAR + _TOPS["call"]) / 2 else ("value", "bluff")
        self._held = min(
            in_row, key=lambda name: abs(self.point(name).x() + HANDLES.index(name) - 0.5 - at.x())
        )
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._put((event.position().x() - _LEFT) / (self.width() - _LEFT - _RIGHT))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if key in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            self._put(getattr(self.marks, self._held) + (0.005 if key == Qt.Key.Key_Right else -0.005))
        elif key in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self._held = HANDLES[(HANDLES.index(self._held) + (1 if key == Qt.Key.Key_Down else -1)) % 3]
            self.update()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        marks, palette = self.marks, theme.colors()
        with smooth_painter(self) as painter:
            painter.setFont(theme.font(12))
            self._paint_band(painter, "value", 0, marks.value, Move.BET, "Value bet")
            self._paint_band(painter, "value", marks.value, marks.bluff, Move.CHECK, "Check")
            self._paint_band(painter, "value", marks.bluff, 1, Move.BET, "Bluff")
            self._paint_band(painter, "call", 0, marks.call, Move.CALL, "Call")
            self._paint_band(painter, "call", marks.call, 1, Move.FOLD, "Fold")
            painter.setPen(palette.muted)
            for name, handle in (("You", "value"), ("They", "call")):
                painter.drawText(QRectF(0, _TOPS[handle], _LEFT, _BAR), Qt.AlignmentFlag.AlignVCenter, name)
            foot = QRectF(_LEFT, _TOPS["call"] + _BAR + 4, self.width() - _LEFT - _RIGHT, 18)
            painter.drawText(foot, Qt.AlignmentFlag.AlignLeft, "0, the best")
            painter.drawText(foot, Qt.AlignmentFlag.AlignRight, "1, the worst")
            for handle in HANDLES:
                self._paint_handle(painter, handle)

    def _paint_band(
        self, painter: QPainter, handle: str, start: float, end: float, move: Move, word: str
    ) -> None:
        band = QRectF(self._x(start), _TOPS[handle], self._x(end) - self._x(start), _BAR)
        painter.fillRect(band, theme.move_color(move))
        if band.width() > painter.fontMetrics().horizontalAdvance(word) + 16:
            painter.setPen(theme.text_on(theme.move_color(move)))
            painter.drawText(band, Qt.AlignmentFlag.AlignCenter, word)

    def _paint_handle(self, painter: QPainter, handle: str) -> None:
        palette, middle = theme.colors(), self.point(handle)
        painter.setPen(QPen(QColor(palette.surface), 2))
        painter.setBrush(QColor(palette.accent if self.hasFocus() and handle == self._held else palette.text))
        painter.drawRoundedRect(QRectF(middle.x() - 6, _TOPS[handle] - 4, 12, _BAR + 8), 5, 5)
        painter.setPen(palette.text)
        above = QRectF(middle.x() - 30, _TOPS[handle] - 22, 60, 18)
        painter.drawText(above, Qt.AlignmentFlag.AlignCenter, f"{getattr(self.marks, handle):.3f}")

    def _x(self, number: float) -> float:
        return _LEFT + number * (self.width() - _LEFT - _RIGHT)

    def _put(self, number: float) -> None:
        limits = {"value": (0, self.marks.bluff), "bluff": (self.marks.value, 1), "call": (0, 1)}
        self.marks = replace(self.marks, **{self._held: float(np.clip(number, *limits[self._held]))})
        self.moved.emit()


class ZeroOneLab(Lab):
    def build(self) -> QLayout:
        self._numerical: Numerical | None = None
        self.line = NumberLine(Thresholds(pot=1, value=0.4, call=0.6, bluff=0.7))
        self.line.moved.connect(self.redraw)
        self.pot = Dial("Pot, beside a bet of 1", POTS, 1, "{:g}".format, self.refresh)
        self.figures = Figures("your share of the pot", "exploitability")
        self.reveal = describe(QCheckBox("Show the answer"), "Show the answer", "By formula, and by computer")
        self.reveal.toggled.connect(self.redraw)
        self.plot, self.answer = lab_plot("The answer", "Number", "How often, %", 230), label(role="muted")
        replies = row(
            button(
                "Your best reply", lambda: self._move(self.line.marks.best_bettor()), tip="To their calls"
            ),
            button("Their best reply", lambda: self._move(self.line.marks.best_caller()), tip="To your bets"),
        )
        controls = side(self.pot, self.figures, replies, self.reveal)
        return column(self.line, row(controls, (column(self.plot, self.answer, None), 1), spacing=20))

    def refresh(self) -> None:
        pot = self.pot.value
        self._move(replace(self.line.marks, pot=pot))
        self.waiting.run(lambda _: solve_numerically(pot), self._take, light=True)

    def redraw(self) -> None:
        marks = self.line.marks
        self.line.update()
        self.figures.set_texts(f"{marks.ev / marks.pot:.1%}", f"{marks.exploitability:z.2f}%")
        self.plot.clear()
        if self._numerical and self.reveal.isChecked():
            self._draw_answer(self._numerical)
        else:
            numbers = np.linspace(0, 1, 201)
            self.plot.line(numbers, 100 * marks.gain(numbers) / marks.pot, theme.move_color(Move.BET))
            self.plot.line([0, 1], [0, 0], theme.colors().muted, dashed=True)
            self.plot.getAxis("left").setLabel("Gain, % of the pot")
            self.answer.setText("What a bet gains over a check. Bet where it is above zero.\n")

    def _draw_answer(self, numerical: Numerical) -> None:
        exact, found = closed_form(numerical.pot), numerical.thresholds
        self.plot.getAxis("left").setLabel("How often, %")
        self.plot.line(numerical.numbers, 100 * numerical.bets, theme.move_color(Move.BET))
        self.plot.line(numerical.numbers, 100 * numerical.calls, theme.move_color(Move.CALL))
        for threshold in (exact.value, exact.call, exact.bluff):
            self.plot.line([threshold] * 2, [0, 100], theme.colors().text, dashed=True)
        self.answer.setText(
            f"Formula (dashed): value {exact.value:.3f}, call {exact.call:.3f}, bluff {exact.bluff:.3f}.\n"
            f"CFR's totals (bets in orange, calls in green): value {found.value:.3f},"
            f" call {found.call:.3f}, bluff {found.bluff:.3f}."
        )

    def _move(self, marks: Thresholds) -> None:
        self.line.marks = marks
        self.redraw()

    def _take(self, numerical: Numerical) -> None:
        self._numerical = numerical
        self.redraw()
