"""Flops as points: range advantage across, nut advantage up."""

from collections.abc import Sequence
from enum import StrEnum

import numpy as np
from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent
from PySide6.QtWidgets import QGraphicsRectItem

from trainer.analysis.advantage.patterns import NUT_EDGE, RANGE_EDGE, BettingSummary, Pattern
from trainer.study.explore.flop_map import FlopPoint, point_text
from trainer.ui import theme
from trainer.ui.pages.explore.colors import frequency_color, pattern_color, size_color
from trainer.ui.widgets.advantage.plot import PointingPlot, faded

import pyqtgraph  # isort: skip  # after PySide6, or it may choose another Qt binding

REACH, SOLVED_PULL = 14, 5  # pixels: how near the mouse must be, and the head start of a solved flop


class Coloring(StrEnum):
    PATTERN = "Pattern"
    FREQUENCY = "How often"
    SIZE = "How large"

    def color(self, betting: BettingSummary) -> QColor:
        if self is Coloring.PATTERN:
            return pattern_color(betting.pattern)
        return frequency_color(betting.frequency) if self is Coloring.FREQUENCY else size_color(betting.size)

    def legend(self) -> list[tuple[QColor, str]]:
        if self is Coloring.PATTERN:
            return [(pattern_color(pattern), pattern.label.capitalize()) for pattern in Pattern]
        if self is Coloring.FREQUENCY:
            return [(frequency_color(share), f"Bets {share:.0%}") for share in (0, 1 / 3, 2 / 3, 1)]
        return [(size_color(size), f"{size:.0%} of the pot") for size in (0.33, 0.5, 0.67, 1)]


class FlopPlot(PointingPlot):
    opened = Signal(object)  # a board, by a click
    compared = Signal(object)  # by a right click or a shift-click

    def __init__(self) -> None:
        super().__init__(
            "The map of flops", "Range advantage: equity, in percent", "Nut advantage: share, in percent"
        )
        self.points: Sequence[FlopPoint] = ()
        self.pointed: FlopPoint | None = None
        self._places = np.zeros((0, 2))
        item = self.getPlotItem()
        item.showGrid(x=False, y=False)
        self._zones = {pattern: QGraphicsRectItem() for pattern in Pattern}
        self._names = {p: self.add_text(50, (float(p.often), float(not p.large))) for p in Pattern}
        self.rest, self.solved, self._ring = (pyqtgraph.ScatterPlotItem() for _ in range(3))
        for part in (*self._zones.values(), self.rest, self.solved, self._ring):
            item.addItem(part, ignoreBounds=True)
        self.show_points((), Coloring.PATTERN)

    def show_points(self, points: Sequence[FlopPoint], coloring: Coloring, lit: Sequence[bool] = ()) -> None:
        """If `lit` is given, the other points fade."""
        self.points, palette = points, theme.colors()
        self._places = 100 * np.array([(p.advantage.equity, p.advantage.nut_score) for p in points]).reshape(
            -1, 2
        )
        bright = list(lit) or [True] * len(points)
        grey = [pyqtgraph.mkBrush(faded(palette.muted, alpha)) for alpha in (0.07, 0.8 if lit else 0.4)]
        plain = [at for at, point in enumerate(points) if point.betting is None]
        self.rest.setData(pos=self._places[plain], brush=[grey[bright[at]] for at in plain], size=4, pen=None)
        spots = [
            {"pos": place, "brush": faded(coloring.color(point.betting), 1 if on else 0.15)}
            for point, place, on in zip(points, self._places, bright, strict=True)
            if point.betting
        ]
        self.solved.setData(spots, size=12 if len(spots) < 200 else 7, pen=pyqtgraph.mkPen(palette.window))
        self._frame()
        self.point_at(None)

    def point_at(self, point: QPointF | None) -> None:
        self.pointed = None
        self._ring.clear()
        self.say("")
        if point is not None and self.points:
            pixels = (self._places - (point.x(), point.y())) / self.getPlotItem().vb.viewPixelSize()
            distance = np.hypot(*pixels.T) - [SOLVED_PULL * bool(each.solved) for each in self.points]
            if distance[nearest := int(distance.argmin())] <= REACH:
                self.pointed, place = self.points[nearest], self._places[nearest]
                self._ring.setData(pos=[place], size=16, brush=None, pen=pyqtgraph.mkPen(theme.colors().text))
                self.say(point_text(self.pointed), *place)
        self.viewport().setCursor(
            Qt.CursorShape.PointingHandCursor if self.pointed else Qt.CursorShape.ArrowCursor
        )

    def click(self, event: QMouseEvent) -> None:
        if self.pointed:
            plain = event.button() == Qt.MouseButton.LeftButton and not event.modifiers()
            (self.opened if plain else self.compared).emit(self.pointed.board)

    def _frame(self) -> None:
        """Fits the points, with room for the name of each of the four zones."""
        middle = 100 * np.array([RANGE_EDGE, NUT_EDGE])
        low, high = self._places.min(axis=0, initial=100), self._places.max(axis=0, initial=0)
        room = np.maximum(np.maximum(high, middle) - np.minimum(low, middle), (8, 30)) * (0.33, 0.12)
        low, high = (
            np.minimum(low - (0.5, 5), middle - room),
            np.maximum(high + np.array((0.5, 6)), middle + room),
        )
        self.getPlotItem().setRange(xRange=(low[0], high[0]), yRange=(low[1], high[1]), padding=0)
        for pattern, zone in self._zones.items():
            corner = np.where((pattern.often, pattern.large), high, low)
            zone.setRect(*np.minimum(corner, middle), *abs(corner - middle))
            zone.setBrush(faded(pattern_color(pattern), 0.1))
            zone.setPen(Qt.PenStyle.NoPen)
            self._names[pattern].setText(pattern.label.capitalize(), theme.colors().text)
            self._names[pattern].setPos(*corner)
