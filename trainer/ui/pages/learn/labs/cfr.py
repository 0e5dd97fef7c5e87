"""Discounted CFR a round at a time, beside best responses that chase each other."""

from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import QTimer
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QLayout

from trainer.poker.actions import Move
from trainer.study.course.cfr_trace import ROUNDS, LearningRound, learn
from trainer.ui import theme
from trainer.ui.pages.learn.labs.controls import Dial, lab_plot
from trainer.ui.pages.learn.labs.lab import Lab
from trainer.ui.widgets.basics import Segmented, button, column, label, row
from trainer.ui.widgets.plot import Plot

ROUND_MS = 250
LEAST_SHOWN = 0.01  # of exploitability, on a scale of logarithms


class CfrLab(Lab):
    def build(self) -> QLayout:
        self.rounds: list[LearningRound] = []
        self.round = Dial("Round", range(1, ROUNDS + 1), 1, str, self.redraw)
        self.hand = Segmented({"bluffs": "The queens", "calls": "The kings"}, "Whose choice to follow")
        self.hand.chosen.connect(self.redraw)
        self.play = button("Play", self._toggle, role="primary", tip="Run the rounds one after another")
        self.once = button("One round", self._advance, tip="One more iteration")
        self._timer = QTimer(self, interval=ROUND_MS)
        self._timer.timeout.connect(self._advance)
        self.regrets = lab_plot("Regrets", "Round", "Regret, $", 185)
        self.strategy = lab_plot("CFR's strategy", "Round", "CFR, %", 185)
        self.chase = lab_plot("Best responses", "Round", "Best responses, %", 185)
        self.accuracy = lab_plot("Exploitability", "Round", "Exploitability, %", 185)
        self.accuracy.setLogMode(y=True)
        self.accuracy.getAxis("left").setTicks([[(power, f"{10.0**power:g}") for power in range(-2, 3)]])
        self.words = label(wrap=True)
        top = row(self.play, self.once, (self.round, 1), self.hand, spacing=14)
        return column(top, row(self.regrets, self.strategy), row(self.accuracy, self.chase), self.words)

    def refresh(self) -> None:
        self.waiting.run(learn, self._take)

    def redraw(self) -> None:
        if not self.rounds:
            return
        seen, habit, palette = self.rounds[: int(self.round.value)], self.hand.value, theme.colors()
        moves = (Move.CHECK, Move.BET) if habit == "bluffs" else (Move.FOLD, Move.CALL)
        regrets = np.array([r.queen_regrets if habit == "bluffs" else r.king_regrets for r in self.rounds])
        current, average, chasing = (
            [100 * getattr(getattr(each, kind), habit) for each in seen]
            for kind in ("current", "average", "chasing")
        )
        colors = [theme.move_color(move).name() for move in moves]
        lines = zip(map(str, moves), colors, regrets[: len(seen)].T, strict=True)
        _draw(self.regrets, (regrets.min() - 1, 1.5 * regrets.max()), *lines)
        _draw(
            self.strategy,
            (0, 135),
            (f"{habit} now", palette.muted, current),
            ("on average", palette.accent, average),
        )
        _draw(self.chase, (0, 135), (habit, palette.bad, chasing))
        _draw(
            self.accuracy,
            (-2, 3),
            ("CFR's average", palette.accent, [max(each.exploitability, LEAST_SHOWN) for each in seen]),
            ("best responses", palette.bad, [each.chasing_exploitability for each in seen]),
        )
        first, second = regrets[len(seen) - 1]
        self.words.setText(
            f"Regrets: {moves[0]!s} {first:z.1f}, {moves[1]!s} {second:z.1f}. So this hand now {habit}"
            f" {current[-1]:.0f}% of the time, and {average[-1]:.1f}% on average."
            f" Exploitability: {seen[-1].exploitability:.2f}% of the pot."
        )

    def hideEvent(self, event: QHideEvent) -> None:
        self._run(False)

    def _take(self, rounds: list[LearningRound]) -> None:
        self.rounds = rounds
        self.redraw()

    def _toggle(self) -> None:
        if self.round.value == ROUNDS:
            self.round.set_value(1)
        self._run(not self._timer.isActive())

    def _run(self, running: bool) -> None:
        self.play.setText("Pause" if running else "Play")
        if running:
            self._timer.start()
        else:
            self._timer.stop()

    def _advance(self) -> None:
        self.round.set_value(self.round.value + 1)
        if self.round.value == ROUNDS:
            self._run(False)


def _draw(plot: Plot, heights: tuple[float, float], *lines: tuple[str, str, Sequence[float]]) -> None:
    plot.clear()
    for name, color, values in lines:
        plot.line(np.arange(1, len(values) + 1), values, color, name, dots=True).setSymbolSize(4)
    plot.setRange(xRange=(0, ROUNDS), yRange=heights, padding=0.03)
    plot.getAxis("left").setWidth(52)
    legend = plot.getPlotItem().legend
    legend.setColumnCount(2)
    legend.setOffset((-8, 1))
