"""Painting a range: whole cells with a brush of any weight, or single suits of one cell."""

from collections.abc import Callable, Iterable

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QSlider, QSpinBox, QWidget

from trainer.poker.cards import COMBO_COUNT, Card, blocked_by, combo_cards, combo_text
from trainer.poker.ranges import CELL_COMBOS, CELL_NAMES, Range
from trainer.ui import theme
from trainer.ui.widgets.basics import button, column, describe, label, row
from trainer.ui.widgets.cards import paint_suit
from trainer.ui.widgets.hand_grid import Cell, HandGrid, by_cell, weight_cells
from trainer.ui.widgets.tiles import Tiles

_MOST_COMBOS = 12  # of an offsuit hand
_HOW = "Click or drag to paint. Right-click, or press Enter, to choose its suits below."


class SuitStrip(Tiles):
    """The combos of one cell, each drawn as its two suits over a bar of its weight."""

    def __init__(self, name: str) -> None:
        super().__init__(1, _MOST_COMBOS, name)
        self.combos: list[int] = []
        self._weights, self._color = np.zeros(COMBO_COUNT), QColor()
        self.setFixedHeight(24)

    def show_combos(self, combos: list[int], hands: Range, color: QColor) -> None:
        self.combos, self._weights, self._color = combos, hands.weights, color
        self.update()

    def tile_text(self, tile: int) -> str:
        if tile >= len(self.combos):
            return ""
        return f"{combo_text(self.combos[tile])}: {self._weights[self.combos[tile]]:.0%}. Click to paint it."

    def paint_tile(self, painter: QPainter, tile: int, box: QRectF) -> None:
        if tile >= len(self.combos):
            return
        weight, raised = self._weights[self.combos[tile]], theme.colors().raised
        painter.fillRect(box, theme.mix(raised, self._color, 0.16 if weight else 0))
        painter.fillRect(QRectF(box.x(), box.bottom() - 4, box.width() * weight, 4), self._color)
        pip = min(11.0, box.width() * 0.42)
        for side, card in enumerate(combo_cards(self.combos[tile])):
            place = QRectF(box.center().x() + (side - 1) * pip, box.center().y() - pip / 2 - 2, pip, pip)
            paint_suit(
                painter, place, card & 3, theme.mix(raised, theme.suit_color(card & 3), 1 if weight else 0.5)
            )


class RangePainter(QWidget):
    """A stroke paints the brush's weight, or erases if it starts on hands that have that weight already."""

    painted = Signal(object)  # the Range, after each change by the user

    def __init__(self, name: str = "Range") -> None:
        super().__init__()
        self.range = Range(np.zeros(COMBO_COUNT))
        self._board: tuple[Card, ...] = ()
        self._color: Callable[[], QColor] = lambda: QColor(theme.colors().accent)
        self._stroke, self._cell = 1.0, 1
        self.grid, self.suits = HandGrid(f"{name} grid"), SuitStrip(f"{name}: single suits")
        self._cell_name = label(role="caption")
        self._cell_name.setFixedWidth(30)
        self.brush = QSpinBox(minimum=1, maximum=100, singleStep=5, suffix="%", value=100)
        self.brush.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        self.brush.setFixedWidth(58)
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setRange(1, 100)
        self.slider.setValue(100)
        for control in (self.brush, self.slider):
            describe(
                control, f"{name}: weight to paint", "How often the hands that you paint are in the range"
            )
        self.all_button = button(
            "All", lambda: self._fill(self._weight), role="quiet", tip="Paint every hand"
        )
        self.clear_button = button("Clear", lambda: self._fill(0.0), role="quiet", tip="Remove every hand")
        self._weight_name = label("Weight", "caption")
        tools = row(self._weight_name, (self.slider, 1), self.brush, spacing=6)
        tools = row((tools, 1), self.all_button, self.clear_button, spacing=2)
        self.setLayout(
            column((self.grid, 1), row(self._cell_name, (self.suits, 1), spacing=2), tools, spacing=5)
        )
        self._connect()
        self._redraw()

    def set_range(self, hands: Range) -> None:
        self.range = hands
        self._redraw()

    def set_board(self, cards: Iterable[Card]) -> None:
        if (board := tuple(cards)) != self._board:
            self._board = board
            self._redraw()

    def set_color(self, color: Callable[[], QColor]) -> None:
        """Takes a function, which is asked again when the theme changes."""
        self._color = color
        self._redraw()

    def set_narrow(self, narrow: bool) -> None:
        """The weight can then still be typed."""
        for part in (self._weight_name, self.slider):
            part.setVisible(not narrow)
        self.grid.setMinimumWidth(13 * 15 if narrow else 0)

    @property
    def _weight(self) -> float:
        return self.brush.value() / 100

    def _connect(self) -> None:
        self.slider.valueChanged.connect(self.brush.setValue)
        self.brush.valueChanged.connect(self.slider.setValue)
        self.grid.pressed.connect(self._press_cell)
        self.grid.dragged.connect(self._drag_cell)
        self.grid.inspected.connect(self._inspect)
        self.suits.pressed.connect(self._press_suit)
        self.suits.dragged.connect(self._drag_suit)
        theme.events().changed.connect(self._redraw)

    def _inspect(self, cell: int) -> None:
        self._cell = cell
        self.grid.set_selected(cell)
        self._redraw()

    def _press_cell(self, cell: int) -> None:
        self._cell = cell
        self.grid.set_selected(None)
        self._start(CELL_COMBOS[cell])

    def _drag_cell(self, cell: int) -> None:
        self._paint(CELL_COMBOS[cell])

    def _press_suit(self, tile: int) -> None:
        self._start(self.suits.combos[tile : tile + 1])

    def _drag_suit(self, tile: int) -> None:
        self._paint(self.suits.combos[tile : tile + 1])

    def _fill(self, weight: float) -> None:
        self._stroke = weight
        self._paint(np.arange(COMBO_COUNT))

    def _start(self, combos: NDArray[np.intp] | list[int]) -> None:
        self._stroke = 0.0 if (self.range.weights[combos] == self._weight).all() else self._weight
        self._paint(combos)

    def _paint(self, combos: NDArray[np.intp] | list[int]) -> None:
        weights = self.range.weights.copy()
        weights[combos] = self._stroke
        self.set_range(Range(weights))
        self.painted.emit(self.range)

    def _redraw(self) -> None:
        color, live = self._color(), ~blocked_by(self._board)
        wash = theme.mix(theme.colors().surface, color, 0.52 if theme.colors().dark else 0.42)
        held = self.range.weights * live
        counts = zip(
            CELL_NAMES, by_cell(held).tolist(), by_cell(live.astype(np.float64)).tolist(), strict=True
        )
        tips = (f"{name}: {round(some, 2):g} of {most:g} combos\n{_HOW}" for name, some, most in counts)
        cells = zip(weight_cells(held, wash, self._board), tips, strict=True)
        self.grid.set_cells([Cell(cell.parts, cell.height, tip=tip, dim=cell.dim) for cell, tip in cells])
        self._cell_name.setText(CELL_NAMES[self._cell])
        combos = CELL_COMBOS[self._cell][::-1]
        self.suits.show_combos(combos[live[combos]].tolist(), self.range, color)
