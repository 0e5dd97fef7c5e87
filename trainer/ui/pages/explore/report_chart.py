"""A report's boards as a chart: a bar for each, in the order of the table."""

from collections.abc import Sequence
from enum import StrEnum

import numpy as np
from PySide6.QtGui import QColor

from trainer.poker.actions import Player
from trainer.poker.cards import card_text, cards_text
from trainer.study.explore.board_report import BoardRow
from trainer.ui import theme
from trainer.ui.widgets.plot import Plot

import pyqtgraph  # isort: skip  # after PySide6, or it may choose another Qt binding


class Charted(StrEnum):
    STRATEGY = "Strategy"
    EQUITY = "Equity"
    EV = "EV"
    REALISATION = "Realisation"


class ReportChart(Plot):
    def __init__(self) -> None:
        super().__init__("The report as a chart")
        self.heights = np.zeros((0, 0))  # [part, board]

    def show_rows(
        self,
        rows: Sequence[BoardRow],
        what: Charted,
        player: Player,
        colors: Sequence[QColor],
        one_card: bool,
    ) -> None:
        """An EV is drawn as a share of the pot, so that every chart is in percent."""
        self.clear()
        if not rows:
            return
        figures, places = [row.figures for row in rows], np.arange(len(rows))
        values = {
            Charted.STRATEGY: [each.frequency[::-1] for each in figures],
            Charted.EQUITY: [(each.equity[player],) for each in figures],
            Charted.EV: [(each.ev[player] / each.pot,) for each in figures],
            Charted.REALISATION: [(each.realisation(player) or 0.0,) for each in figures],
        }
        self.heights = 100 * np.array(values[what]).T
        brushes = colors[::-1] if what is Charted.STRATEGY else [theme.player_color(player)]
        for height, top, brush in zip(self.heights, self.heights.cumsum(axis=0), brushes, strict=True):
            width = 0.86 if len(rows) <= 200 else 1.0
            bars = {"x": places, "y0": top - height, "height": height, "width": width}
            self.addItem(pyqtgraph.BarGraphItem(**bars, brush=brush, pen=pyqtgraph.mkPen(None)))
        names = [card_text(row.stop.board[-1]) if one_card else cards_text(row.stop.board) for row in rows]
        room = max(self.width(), 400) // (8 * len(names[0]) + 12)
        self.getAxis("bottom").setTicks([list(enumerate(names))[:: -(-len(rows) // room)]])
        self.setXRange(-0.6, len(rows) - 0.4, padding=0)
        self.setYRange(min(0, self.heights.min()), self.heights.sum(axis=0).max() or 1, padding=0.03)
