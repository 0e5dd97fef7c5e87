"""Feedback, wherever it is given: a verdict and one thought, the opposing range as bars, then the numbers."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QWidget

from trainer.poker.actions import Move
from trainer.poker.ranges import CELL_OF_COMBO
from trainer.study.feedback import Feedback, OpposingRange, Option
from trainer.study.grading import Verdict
from trainer.ui import theme
from trainer.ui.widgets.bars import ActionBars, Bar, MixBar
from trainer.ui.widgets.basics import (
    ElidedLabel,
    Segmented,
    button,
    clear_layout,
    column,
    label,
    row,
    scrolling,
    smooth_painter,
)
from trainer.ui.widgets.glossary import TermLabel
from trainer.ui.widgets.hand_grid import HandGrid, strategy_cells, weight_cells
from trainer.wording.actions import percent

BARS_TIP = (
    "EV: what the hand wins on average from here on, playing well afterwards. A fold is 0.\n"
    "A tick marks every answer that is graded correct."
)


class Badge(QWidget):
    """A verdict in its colour."""

    def __init__(self) -> None:
        super().__init__()
        self.text = ""
        self._verdict: Verdict | None = None

    def show_verdict(self, verdict: Verdict | None, text: str = "") -> None:
        self.text, self._verdict = text or str(verdict).capitalize(), verdict
        self.setFont(theme.font(theme.zoomed(16), bold=True))
        self.setFixedSize(self.fontMetrics().horizontalAdvance(self.text) + 28, theme.zoomed(34))
        self.setAccessibleName(self.text)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        color = theme.grade_color(self._verdict) if self._verdict else QColor(theme.colors().muted)
        with smooth_painter(self) as painter:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(color)
            painter.drawRoundedRect(self.rect(), 9, 9)
            painter.setPen(theme.text_on(color))
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, self.text)


class Note(QFrame):
    """A remark that stands out from the reasons, by a bar at its left."""

    def __init__(self, text: str) -> None:
        super().__init__()
        self.text = TermLabel(text)
        self.setLayout(row(self.text))
        self.setContentsMargins(11, 0, 0, 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(0, 1, 3, self.height() - 2, QColor(theme.colors().accent))


def range_bars(opposing: OpposingRange) -> QWidget:
    palette, grid, widget = theme.colors(), QGridLayout(), QWidget()
    colors = {
        "Beats you": palette.bad,
        "Dominates you": palette.bad,
        "…with a draw": palette.warn,
        "You beat": palette.good,
    }
    for at, bar in enumerate(opposing.bars):
        drawn = MixBar(theme.zoomed(14))
        drawn.show_parts([(QColor(colors.get(bar.label, palette.muted)), bar.share)])
        parts = label(bar.label), drawn, label(percent(bar.share), "strong"), ElidedLabel(bar.about, "muted")
        for place, part in enumerate(parts):
            grid.addWidget(part, at, place)
    grid.setColumnStretch(1, 2)
    grid.setColumnStretch(3, 5)
    grid.setHorizontalSpacing(10)
    grid.setVerticalSpacing(theme.zoomed(7))
    widget.setLayout(column(label(opposing.name, "muted"), grid, spacing=4))
    return widget


class Numbers(QWidget):
    """What each answer is worth, and the ranges as grids."""

    def __init__(self) -> None:
        super().__init__()
        self.bars, self.grid = ActionBars(), HandGrid("The range")
        self._words, self._chooser = column(spacing=7), row()
        self.setLayout(column(self.bars, self._chooser, self.grid, self._words))

    def show_feedback(self, feedback: Feedback) -> None:
        self._feedback = feedback
        played = any(option.frequency is not None for option in feedback.options)
        priced = any(option.ev is not None for option in feedback.options)
        rows = [self._bar(at, option) for at, option in enumerate(feedback.options)]
        self.bars.show_rows(rows, (feedback.judge * played, "EV" * priced), tip=BARS_TIP)
        clear_layout(self._words)
        for text in feedback.details:
            self._words.addWidget(TermLabel(text))
        names: dict[int | None, str] = {None: feedback.own_range.caption} if feedback.own_range else {}
        names |= {at: each.name for at, each in enumerate(feedback.ranges)}
        clear_layout(self._chooser)
        self.grid.setVisible(bool(names))
        if names:
            self.ranges = Segmented(names, "Whose range")
            self.ranges.chosen.connect(self._show_range)
            self._chooser.addLayout(row(self.ranges, None))
            self._show_range(self.ranges.value)

    def _bar(self, at: int, option: Option) -> Bar:
        unit = self._feedback.unit
        margin = f" ± {unit.text(option.margin)}" if option.margin else ""
        return Bar(
            label=option.label,
            color=_colors(self._feedback.options)[at],
            frequency=option.frequency or 0.0,
            second=option.ev,
            second_text="" if option.ev is None else unit.text(option.ev) + margin,
            right=option.right,
            chosen=at == self._feedback.chosen,
        )

    def _show_range(self, whose: int | None) -> None:
        feedback, own = self._feedback, self._feedback.own_range
        if whose is not None or own is None:
            weights = feedback.ranges[whose or 0].weights
            color = QColor(theme.colors().accent)
            self.grid.set_cells(weight_cells(weights / (weights.max() or 1), color, feedback.board))
            self.grid.set_selected(None)
            return
        weights = own.weights / (own.weights.max() or 1)
        names = [option.label for option in feedback.options]
        cells = strategy_cells(own.strategy, weights, _colors(feedback.options), feedback.board, names)
        held = None if feedback.hand is None else int(CELL_OF_COMBO[feedback.hand])
        if held is not None:
            cells[held] = replace(cells[held], height=1.0)
        self.grid.set_cells(cells)
        self.grid.set_selected(held)


def _colors(options: tuple[Option, ...]) -> list[QColor]:
    """Larger bets are deeper reds."""
    sized = [option for option in options if option.aggressive]
    shares = {id(option): 0.33 * (at + 1) ** 1.2 for at, option in enumerate(sized)} if sized[1:] else {}
    return [theme.move_color(Move(option.move), shares.get(id(option), 0.5)) for option in options]


class FeedbackView(QWidget):
    """The numbers stay open or shut from one answer to the next. A chart always shows them."""

    def __init__(self) -> None:
        super().__init__()
        self.feedback: Feedback | None = None
        self.badge, self.cost, self.thought = Badge(), label(role="strong", wrap=True), TermLabel()
        self.thought.setProperty("role", "thought")
        self.numbers = Numbers()
        self.numbers_button = button(
            "Show the numbers", self._fit, role="quiet", tip="Each answer's EV. Key: N"
        )
        self.numbers_button.setCheckable(True)
        self.numbers_button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._warnings, self._words, self._ranges = column(), column(spacing=8), column(spacing=10)
        self._extras, body = column(), QWidget()
        parts = self._warnings, self.thought, self._words, self._ranges, self._extras
        body.setLayout(column(*parts, row(self.numbers_button, None), self.numbers, None, spacing=0))
        self._body = body
        self._scroll = scrolling(body)
        self._scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setLayout(column(row(self.badge, (self.cost, 1), spacing=12), (self._scroll, 1), spacing=10))

    @property
    def sentences(self) -> list[str]:
        feedback = self.feedback
        said = (*feedback.warnings, feedback.thought, *feedback.because, feedback.rule) if feedback else ()
        return list(filter(None, said))

    def show_feedback(self, feedback: Feedback) -> None:
        self.feedback = feedback
        self.badge.setVisible(bool(feedback.verdict or feedback.title))
        self.badge.show_verdict(feedback.verdict, feedback.title)
        self.cost.setText(feedback.cost)
        self.thought.set_text(feedback.thought)
        for layout in (self._warnings, self._words, self._ranges, self._extras):
            clear_layout(layout)
        for text in feedback.warnings:
            self._warnings.addWidget(Note(text))
        for text in feedback.because:
            sentence = TermLabel(text)
            sentence.setProperty("role", "prose")
            self._words.addWidget(sentence)
        if feedback.rule:
            self._words.addWidget(Note(feedback.rule))
        for opposing in feedback.ranges:
            self._ranges.addWidget(range_bars(opposing))
        self._scroll.verticalScrollBar().setValue(0)
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """A tall panel gives its parts more air.

        The grid follows this width, and not its own: that changes with the scroll bar, which would come and
        go for ever.
        """
        self.numbers.grid.setFixedHeight(13 * max(16, self.width() // 28))
        if layout := self._body.layout():
            layout.setSpacing(max(10, min(40, (self.height() - 260) // 16)))
        self._words.setSpacing(max(8, min(18, self.height() // 55)))

    def add_widget(self, widget: QWidget) -> None:
        """Below the range bars, until the next feedback."""
        self._extras.addWidget(widget)

    def _fit(self) -> None:
        feedback = self.feedback
        if feedback is None:
            return
        some = bool(feedback.options or feedback.details)
        always = feedback.own_range is not None and not feedback.ranges
        shown = some and (always or self.numbers_button.isChecked())
        self.numbers_button.setVisible(some and not always)
        self.numbers_button.setText(f"{'Hide' if shown else 'Show'} the numbers")
        if shown:
            self.numbers.show_feedback(feedback)
        self.numbers.setVisible(shown)
