"""Both ranges' equity curves, with the nutted zone shaded."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QEvent, QPointF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent

from trainer.analysis.advantage.figures import EquityCurve, equity_curve
from trainer.analysis.advantage.matchup import TOP_TENTH, TOP_TWO, Matchup
from trainer.poker.actions import Player
from trainer.poker.cards import Combo, combo_text
from trainer.poker.hand_groups import describe_hand
from trainer.ui import theme
from trainer.ui.widgets.plot import Plot
from trainer.wording.advantage import SEATS

import pyqtgraph  # isort: skip  # after PySide6, or it may choose another Qt binding

_TICKS = [[(share / 100, f"{share}%") for share in range(0, 101, 25)]]


def faded(color: QColor | str, alpha: float) -> QColor:
    result = QColor(color)
    result.setAlphaF(alpha)
    return result


class PointingPlot(Plot):
    """A plot that names what the mouse points at. Subclasses give `point_at` and `click`."""

    def __init__(self, name: str, x_label: str, y_label: str) -> None:
        super().__init__(name, x_label, y_label)
        self.caption = self.add_text(100)

    def add_text(self, layer: int = 0, anchor: tuple[float, float] = (0, 0)) -> pyqtgraph.TextItem:
        text = pyqtgraph.TextItem(anchor=anchor)
        text.setFont(theme.font(11))
        text.setZValue(layer)
        self.getPlotItem().addItem(text, ignoreBounds=True)
        return text

    def point_at(self, point: QPointF | None) -> None:
        """`point` is in the plot's own units, and None when the mouse leaves."""
        raise NotImplementedError

    def click(self, event: QMouseEvent) -> None:
        raise NotImplementedError

    def say(self, text: str, x: float = 0.0, y: float = 0.0) -> None:
        """Shows a caption by the point, slid so that it stays inside the plot."""
        (left, right), (bottom, top) = self.getPlotItem().viewRange()
        self.caption.fill = pyqtgraph.mkBrush(faded(theme.colors().raised, 0.95))
        self.caption.setText(text, theme.colors().text)
        self.caption.setAnchor(((x - left) / (right - left), -0.3 if y > (bottom + top) / 2 else 1.3))
        self.caption.setPos(x, y)
        self.caption.setVisible(bool(text))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        box, point = self.getPlotItem().vb, self.mapToScene(event.position().toPoint())
        self.point_at(box.mapSceneToView(point) if box.sceneBoundingRect().contains(point) else None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)
        self.click(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def leaveEvent(self, event: QEvent) -> None:
        self.point_at(None)


class EquityPlot(PointingPlot):
    hovered = Signal(object)  # (player, combo), or None on leaving
    clicked = Signal(object)  # (player, combo)

    def __init__(self, titled: bool = True) -> None:
        titles = ("Each range, from its weakest hand to its strongest", "Equity") if titled else ("", "")
        super().__init__("Equity of both ranges", *titles)
        self.matchup: Matchup | None = None
        self._names: Sequence[str] = SEATS
        self._curves: list[EquityCurve] = []
        self.pointed: tuple[Player, Combo] | None = None
        item = self.getPlotItem()
        item.setRange(xRange=(0, 1.02), yRange=(-0.02, 1.02), padding=0)
        item.layout.setContentsMargins(0, 8, 16 * titled, 8 * (not titled))
        for side in ("left", "bottom"):
            item.getAxis(side).setTicks(_TICKS)
            item.getAxis(side).setStyle(hideOverlappingLabels=False)
        item.showAxis("bottom", titled)
        self.zones = [
            pyqtgraph.LinearRegionItem((1, 1), "horizontal", pen=(0, 0, 0, 0), movable=False) for _ in "12"
        ]
        self.lines = [pyqtgraph.PlotCurveItem(antialias=True) for _ in Player]
        self.marks = pyqtgraph.ScatterPlotItem(size=8)
        for part in (*self.zones, *self.lines, self.marks):
            item.addItem(part, ignoreBounds=True)
        self._zone_name = self.add_text()
        self._keys = [self.add_text(anchor=(1, 1 + 0.8 * player.other)) for player in Player]
        theme.events().changed.connect(self._draw)

    def show_matchup(self, matchup: Matchup | None, names: Sequence[str] = SEATS) -> None:
        self.matchup, self._names = matchup if matchup and matchup.met else None, names
        self._curves = [equity_curve(self.matchup, player) for player in Player] if self.matchup else []
        self._draw()

    def mark(
        self, combos: NDArray[np.intp] | Sequence[Combo], players: Sequence[Player] = tuple(Player)
    ) -> None:
        """Puts a dot on each of the hands."""
        spots = []
        for player in players if self._curves else ():
            curve, brush = self._curves[player], pyqtgraph.mkBrush(theme.player_color(player))
            found = np.isin(curve.combos, combos)
            places = zip(curve.middles[found], curve.equity[found], strict=True)
            spots += [{"pos": place, "brush": brush} for place in places]
        self.marks.setData(spots, pen=pyqtgraph.mkPen(theme.colors().text))

    def point_at(self, point: QPointF | None) -> None:
        pointed = None
        if point is None or self.matchup is None:
            self.say("")
            self.mark([])
        else:
            places = [curve.place_at(point.x()) for curve in self._curves]
            player = min(Player, key=lambda each: abs(self._curves[each].equity[places[each]] - point.y()))
            curve, place = self._curves[player], places[player]
            pointed = player, int(curve.combos[place])
            name = f"{self._names[player]} {combo_text(pointed[1])}: {curve.equity[place]:.1%}"
            words = describe_hand(self.matchup.board, pointed[1]).replace(" and ", "\nand ")
            self.say(f"{name}\n{words}", curve.middles[place], curve.equity[place])
            self.mark([pointed[1]], [player])
        if pointed != self.pointed:
            self.pointed = pointed
            self.hovered.emit(pointed)

    def click(self, event: QMouseEvent) -> None:
        if self.pointed and event.button() == Qt.MouseButton.LeftButton:
            self.clicked.emit(self.pointed)

    def _draw(self) -> None:
        self.say("")
        self.mark([])
        for part in (*self.zones, *self.lines, *self._keys, self._zone_name):
            part.setVisible(self.matchup is not None)
        if self.matchup is None:
            return
        for zone, top in zip(self.zones, (TOP_TENTH, TOP_TWO), strict=True):
            zone.setRegion((self.matchup.nut_line(top), 1.02))
            zone.setBrush(faded(theme.colors().accent, 0.16))
        self._zone_name.setText(f"Nutted: {self.matchup.nut_line():.0%} and up", theme.colors().accent)
        self._zone_name.setPos(0, 1.02)
        for player, line, curve, key in zip(Player, self.lines, self._curves, self._keys, strict=True):
            pen = pyqtgraph.mkPen(theme.player_color(player), width=2 * self.devicePixelRatioF())
            # One point for each hand makes a smooth line of many, but few hands need their steps.
            if len(curve.combos) > 60:
                line.setData(curve.middles, curve.equity, pen=pen)
            else:
                line.setData(np.repeat(curve.edges, 2)[1:-1], np.repeat(curve.equity, 2), pen=pen)
            key.setText(f"— {self._names[player]}", theme.player_color(player))
            key.setPos(1, 0)
