"""Paint your range: a row for each kind of hand, which the answer buttons fill in."""

from collections.abc import Sequence
from functools import partial

import numpy as np
from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QPushButton, QWidget

from trainer.poker.cards import Floats
from trainer.study.drill.painting import Canvas, PaintScore, painted_strategy
from trainer.ui.pages.drill.answer_bar import AnswerButton
from trainer.ui.widgets.bars import MixBar
from trainer.ui.widgets.basics import Panel, button, clear_layout, column, describe, label, row, scrolling
from trainer.ui.widgets.feedback import Badge, Note
from trainer.ui.widgets.hand_grid import HandGrid, mix_text, strategy_cells
from trainer.ui.widgets.legend import Legend
from trainer.wording.actions import percent


class PaintPanel(Panel):
    went_on = Signal()
    moved = Signal()  # to another row

    def __init__(self) -> None:
        super().__init__()
        self.canvas: Canvas | None = None
        self.choices: list[int | None] = []
        self.row, self.scored = 0, False
        self._names, self._texts, self._colors = list[str](), list[str](), list[QColor]()  # of the actions
        self._rows: list[tuple[QPushButton, MixBar, MixBar]] = []
        self.badge, self.cost, self.grid = Badge(), label(wrap=True), HandGrid("The range")
        self.next_button = button("Next", self.went_on.emit, role="primary", tip="Key: Space or Enter")
        self.next_button.setMinimumHeight(40)
        self._whose, self._legend, self._words = label(role="caption"), Legend(1), column(spacing=7)
        side, scroll = QWidget(), scrolling(column(self._words, None))
        side.setLayout(column(self._whose, self._legend, None, self.next_button, spacing=6))
        side.setFixedWidth(156)
        scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        head, foot = row(self.badge, (self.cost, 1), spacing=12), row((self.grid, 1), side, spacing=12)
        self.body.addLayout(column(head, (scroll, 1), foot))

    def add_widget(self, widget: QWidget) -> None:
        self._words.addWidget(widget)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The grid takes about a third of the height, and the rows the rest."""
        self.grid.setFixedHeight(13 * max(16, round(self.height() * 0.39 / 13)))

    @property
    def prompt(self) -> str:
        assert self.canvas
        return f"{self.canvas.rows[self.row].label}: what do these hands do?"

    def start(self, canvas: Canvas, options: Sequence[AnswerButton]) -> None:
        self.canvas, self.scored, names = canvas, False, [option.name for option in options]
        self._names = [
            each.name if each.name and names.count(each.name) == 1 else each.text for each in options
        ]
        self._texts, self._colors = (
            [each.text for each in options],
            [each.color or QColor() for each in options],
        )
        self.choices = [None] * len(canvas.rows)
        clear_layout(self._words)
        self.badge.hide()
        self.cost.setText(
            "Give each kind of hand one action. Click a row, or use the arrow keys, to change it."
        )
        self.next_button.setText("Score my range")
        self.add_widget(self._row_list(canvas))
        self.move_to(0)

    def move_to(self, at: int) -> None:
        if not self.scored:
            self.row = at % len(self.choices)
            self._redraw()
            self.moved.emit()

    def paint(self, action: int) -> None:
        """Fills the current row, and moves to the next that is empty."""
        self.choices[self.row] = action
        later = [*range(self.row + 1, len(self.choices)), *range(self.row)]
        self.move_to(next((row for row in later if self.choices[row] is None), self.row))

    def show_score(self, score: PaintScore) -> None:
        assert self.canvas
        self.scored = True
        self.badge.show_verdict(score.verdict)
        self.badge.show()
        self.cost.setText(
            f"Your strategy loses {score.loss_pct:.1f}% of the pot against equilibrium; "
            f"the best painting loses {score.floor_pct:.1f}%."
        )
        for kind, choice, (name, mine, solver) in zip(
            self.canvas.rows, score.choices, self._rows, strict=True
        ):
            name.setChecked(False)
            name.setCheckable(False)
            mine.show_parts(mine.parts, mine.text, kind.accepts(choice))
            solver.show_parts(list(zip(self._colors, kind.frequency.tolist(), strict=True)))
            describe(solver, f"The solver with {kind.label}", mix_text(self._texts, kind.frequency))
        self._show_range("The solver’s range", self.canvas.decision.strategy)
        self.add_widget(Note(self._balance(score)))
        self.next_button.setText("Next")

    def _balance(self, score: PaintScore) -> str:
        assert self.canvas
        solver = self.canvas.decision.frequency
        move = str(self.canvas.decision.actions[0])
        text = f"You {move} {percent(score.frequency[0])} of the time; the solver, {percent(solver[0])}."
        if score.lopsided:
            text += " That is out of balance: an opponent who noticed would win more than this."
        return text

    def _row_list(self, canvas: Canvas) -> QWidget:
        widget, self._rows = QWidget(), []
        grid = QGridLayout(widget)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(2)
        for place, title in enumerate(("", "Share", "You", "Solver")):
            grid.addWidget(label(title, "caption"), 0, place)
        for at, kind in enumerate(canvas.rows):
            name = button(kind.label, partial(self.move_to, at), role="segment")
            name.setCheckable(True)
            name.setStyleSheet("text-align: left; padding: 2px 6px;")
            self._rows.append((name, MixBar(), MixBar()))
            parts = (name, label(f"{max(kind.share, 0.01):.0%}", "muted"), *self._rows[-1][1:])
            for place, part in enumerate(parts):
                grid.addWidget(part, at + 1, place)
        return widget

    def _redraw(self) -> None:
        assert self.canvas
        for at, (choice, (name, mine, _)) in enumerate(zip(self.choices, self._rows, strict=True)):
            name.setChecked(at == self.row)
            if choice is not None:
                mine.show_parts([(self._colors[choice], 1.0)], self._names[choice])
                mine.setAccessibleName(f"{name.text()}: {mine.text}")
        asked = np.any([row.members for row in self.canvas.rows], axis=0)
        self._show_range("Your painting", painted_strategy(self.canvas, self.choices) * asked)
        self.next_button.setEnabled(None not in self.choices)

    def _show_range(self, whose: str, strategy: Floats) -> None:
        assert self.canvas
        decision = self.canvas.decision
        reach, board = decision.reach[decision.player], decision.situation.board
        self.grid.set_cells(
            strategy_cells(strategy, reach / (reach.max() or 1), self._colors, board, self._texts)
        )
        self._whose.setText(whose)
        self._legend.show_shares(self._colors, self._names, strategy @ decision.share(decision.player))
