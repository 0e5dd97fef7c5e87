"""Paint your range: a row for each kind of hand, which the answer buttons fill in."""

from collections.abc import Sequence
from functools import partial

import numpy as np
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QPushButton, QWidget

from trainer.study.drill.painting import Canvas, PaintScore, painted_strategy
from trainer.ui.pages.drill.answer_bar import AnswerButton
from trainer.ui.pages.drill.legend import fill_legend, mix_text, option_colors, range_cells, short_name
from trainer.ui.pages.drill.verdict import VerdictPanel
from trainer.ui.widgets.bars import MixBar
from trainer.ui.widgets.basics import button, clear_layout, describe, label
from trainer.wording.actions import percent


class PaintPanel(VerdictPanel):
    moved = Signal()  # to another row

    def __init__(self) -> None:
        super().__init__()
        self.canvas: Canvas | None = None
        self.choices: list[int | None] = []
        self.row, self.scored = 0, False
        self._options: Sequence[AnswerButton] = ()
        self._rows: list[tuple[QPushButton, MixBar, MixBar]] = []
        self.bars.hide()

    @property
    def prompt(self) -> str:
        assert self.canvas
        return f"{self.canvas.rows[self.row].label}: what do these hands do?"

    def start(self, canvas: Canvas, options: Sequence[AnswerButton]) -> None:
        self.canvas, self._options, self.scored = canvas, options, False
        self.choices = [None] * len(canvas.rows)
        self.clear(with_grid=True)
        self.badge.hide()
        self.cost.setText(
            "Give each kind of hand one action. Click a row, or use the arrow keys, to change it."
        )
        self.next_button.setText("Score my range")
        self.add_widget(self._row_list(canvas))
        self.grid.set_selected(None)
        self.move_to(0)

    def move_to(self, row: int) -> None:
        if not self.scored:
            self.row = row % len(self.choices)
            self._redraw()
            self.moved.emit()

    def paint(self, action: int) -> None:
        """Fills the current row, and moves to the next that is empty."""
        self.choices[self.row] = action
        later = [*range(self.row + 1, len(self.choices)), *range(self.row)]
        self.move_to(next((row for row in later if self.choices[row] is None), self.row))

    def show_score(self, score: PaintScore) -> None:
        assert self.canvas
        decision, colors = self.canvas.decision, option_colors(self._options)
        self.scored = True
        self.badge.show_verdict(score.verdict)
        self.badge.show()
        self.cost.setText(
            f"Your strategy loses {score.loss_pct:.1f}% of the pot against equilibrium; "
            f"the best painting loses {score.floor_pct:.1f}%."
        )
        for row, choice, (name, mine, solver) in zip(
            self.canvas.rows, score.choices, self._rows, strict=True
        ):
            name.setChecked(False)
            name.setCheckable(False)
            mine.show_parts(mine.parts, mine.text, row.accepts(choice))
            solver.show_parts(list(zip(colors, row.frequency.tolist(), strict=True)))
            describe(solver, f"The solver with {row.label}", mix_text(self._options, row.frequency.tolist()))
        self.grid.set_cells(
            range_cells(
                decision.strategy, decision.reach[decision.player], self._options, decision.situation.board
            )
        )
        clear_layout(self.legend)
        fill_legend(self.legend, "The solver’s range", self._options, decision.frequency.tolist())
        self.add_note(self._balance(score))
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
        for at, row in enumerate(canvas.rows):
            name = button(row.label, partial(self.move_to, at), role="segment")
            name.setCheckable(True)
            name.setStyleSheet("text-align: left; padding: 2px 6px;")
            self._rows.append((name, MixBar(), MixBar()))
            parts = (name, label(f"{max(row.share, 0.01):.0%}", "muted"), *self._rows[-1][1:])
            for place, part in enumerate(parts):
                grid.addWidget(part, at + 1, place)
        return widget

    def _redraw(self) -> None:
        assert self.canvas
        decision, colors = self.canvas.decision, option_colors(self._options)
        for at, (choice, (name, mine, _)) in enumerate(zip(self.choices, self._rows, strict=True)):
            name.setChecked(at == self.row)
            if choice is not None:
                mine.show_parts([(colors[choice], 1.0)], short_name(self._options[choice], self._options))
                mine.setAccessibleName(f"{name.text()}: {mine.text}")
        asked = np.any([row.members for row in self.canvas.rows], axis=0)
        strategy = painted_strategy(self.canvas, self.choices) * asked
        self.grid.set_cells(
            range_cells(strategy, decision.reach[decision.player], self._options, decision.situation.board)
        )
        clear_layout(self.legend)
        fill_legend(
            self.legend, "Your painting", self._options, (strategy @ decision.share(decision.player)).tolist()
        )
        self.next_button.setEnabled(None not in self.choices)
