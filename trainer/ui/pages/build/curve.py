"""The live curve of a solve's exploitability."""

import math
from functools import cached_property

from PySide6.QtWidgets import QSizePolicy, QStackedWidget

from trainer.ui import theme
from trainer.ui.widgets.basics import EmptyState, describe
from trainer.ui.widgets.plot import Plot

Points = tuple[tuple[int, float], ...]
_FLOOR = 1e-4  # an exact solution has no place on a log scale
_ABOUT = (
    "What a perfect opponent could win against the strategy so far, in percent of the pot. Lower is better."
)


class ConvergencePlot(QStackedWidget):
    def __init__(self) -> None:
        super().__init__()
        self.points: Points = ()
        self._target = 1.0
        self._empty = EmptyState("", "Press Solve to watch the strategy improve.")
        self._empty.title.hide()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.addWidget(self._empty)
        theme.events().changed.connect(self._redraw)

    @cached_property
    def plot(self) -> Plot:
        """Made when first needed, so that the page opens sooner."""
        plot = describe(Plot("Exploitability"), "Exploitability by iteration", _ABOUT)
        plot.setLogMode(y=True)
        self.addWidget(plot)
        return plot

    def start(self, target: float) -> None:
        self.points, self._target = (), target
        self.say("The curve starts at the first measurement.")

    def say(self, text: str) -> None:
        self._empty.text.setText(text)
        self.setCurrentWidget(self._empty)

    def show_points(self, points: Points) -> None:
        if points and points != self.points:
            self.points = points
            self._redraw()
            self.setCurrentWidget(self.plot)

    def _redraw(self) -> None:
        if not self.points:
            return
        iterations = [iteration for iteration, _ in self.points]
        values = [max(value, _FLOOR) for _, value in self.points]
        self.plot.clear()
        self.plot.line([0, iterations[-1]], [self._target] * 2, theme.colors().good, dashed=True)
        self.plot.line(iterations, values, theme.colors().accent, dots=len(values) < 30)
        low, high = min(*values, self._target), max(*values, self._target)
        steps = (1,) if high > 300 * low else (1, 3)
        marks = [step * 10.0**power for power in range(-4, 4) for step in steps]
        self.plot.getAxis("left").setTicks([[(math.log10(mark), f"{mark:g}%") for mark in marks]])
        self.plot.setYRange(math.log10(low / 1.3), math.log10(high * 1.3), padding=0.05)
