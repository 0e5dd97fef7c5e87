"""The 13x13 grid of starting hands, coloured by whatever its owner wants to show."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np
from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from trainer.poker.cards import Card, Floats, blocked_by
from trainer.poker.ranges import CELL_NAMES, CELL_OF_COMBO
from trainer.ui import theme
from trainer.ui.theme.palette import DARK, Palette
from trainer.ui.widgets.tiles import Tiles
from trainer.wording.actions import percent

CELL_COUNT = len(CELL_NAMES)
_READABLE = 3.5  # a contrast ratio
_THINNEST = 0.08  # so that a hand that is barely there can still be seen
_CENTRED = Qt.AlignmentFlag.AlignCenter
_Band = tuple[QRectF, QColor]


@dataclass(frozen=True, slots=True)
class Cell:
    parts: tuple[tuple[QColor, float], ...] = ()  # left to right, each with its share of the width
    height: float = 1.0  # how far up from the foot the parts reach
    note: str = ""  # a second line, where there is room
    tip: str = ""
    dim: bool = False


_EMPTY = Cell(dim=True)


def by_cell(values: Floats) -> Floats:
    """Sums a figure of each combo over the 169 cells."""
    return np.bincount(CELL_OF_COMBO, values, CELL_COUNT).astype(np.float64)


def mix_text(names: Sequence[str], shares: Iterable[float]) -> str:
    return "\n".join(f"{name}: {percent(share)}" for name, share in zip(names, shares, strict=True))


def strategy_cells(
    strategy: Floats,
    weights: Floats,
    colors: Sequence[QColor],
    blocked: Iterable[Card] = (),
    names: Sequence[str] = (),
) -> list[Cell]:
    """Each cell's mix of actions, as high as its mean weight over the combos that `blocked` leaves.

    With the actions' `names`, its tip gives the mix.
    """
    live = ~blocked_by(blocked)
    total, room = by_cell(weights * live), by_cell(live.astype(np.float64))
    taken = np.array([by_cell(action * weights * live) for action in strategy])
    cells = [_EMPTY] * CELL_COUNT
    for cell in np.flatnonzero(total > 0).tolist():
        shares = (taken[:, cell] / total[cell]).tolist()
        tip = f"{CELL_NAMES[cell]}\n{mix_text(names, shares)}" if names else ""
        cells[cell] = Cell(tuple(zip(colors, shares, strict=True)), float(total[cell] / room[cell]), tip=tip)
    return cells


def weight_cells(weights: Floats, color: QColor, blocked: Iterable[Card] = ()) -> list[Cell]:
    return strategy_cells(np.ones((1, len(weights))), weights, [color], blocked)


@cache
def _faint_ink(palette: Palette) -> QColor:
    return theme.mix(palette.raised, palette.muted, 0.8)


@cache
def _empty_fill(palette: Palette, is_pair: bool) -> QColor:
    return theme.mix(palette.raised, palette.text, 0.06 * is_pair)


@lru_cache(maxsize=64)
def _name_font(pixels: float) -> QFont:
    return theme.font(pixels)


@lru_cache(maxsize=1024)
def _ink(fills: tuple[int, ...]) -> QColor | None:
    """The ink that reads best on all these colours, if any is good enough."""
    inks = (QColor(DARK.side), QColor("white"))
    worst = [min(theme.contrast_ratio(ink, QColor(fill)) for fill in fills) for ink in inks]
    return inks[worst.index(max(worst))] if max(worst) >= _READABLE else None


class HandGrid(Tiles):
    def __init__(self, name: str = "Hands") -> None:
        super().__init__(13, 13, name)
        self.cells: Sequence[Cell] = [_EMPTY] * CELL_COUNT
        self.selected: int | None = None
        self._name_pixels, self._has_room_for_notes = 0.0, False
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def set_cells(self, cells: Sequence[Cell]) -> None:
        changed = [tile for tile, cell in enumerate(cells) if cell != self.cells[tile]]
        self.cells = list(cells)
        self.update_tiles(changed)

    def set_selected(self, cell: int | None) -> None:
        changed = {cell, self.selected}
        self.selected = cell
        self.update_tiles(tile for tile in changed if tile is not None)

    def sizeHint(self) -> QSize:
        return QSize(13 * 30, 13 * 26)

    def minimumSizeHint(self) -> QSize:
        return QSize(13 * 18, 13 * 14)

    def tile_text(self, tile: int) -> str:
        return self.cells[tile].tip or CELL_NAMES[tile]

    def paintEvent(self, event: QPaintEvent) -> None:
        self._name_pixels = min(13, self.width() / 13 * 0.38, self.height() / 13 * 0.52)
        self._has_room_for_notes = self.height() / 13 >= 2.3 * self._name_pixels
        super().paintEvent(event)

    def paint_tile(self, painter: QPainter, tile: int, box: QRectF) -> None:
        palette, cell = theme.colors(), self.cells[tile]
        empty = _empty_fill(palette, tile % 14 == 0)
        painter.fillRect(box, empty)
        bands = self._paint_parts(painter, cell, box, empty) if cell.parts else [(box, empty)]
        self._paint_name(painter, tile, box, bands)
        if tile == self.selected:
            self.outline(painter, tile, palette.window, 4)
            self.outline(painter, tile, palette.text, 2)

    def _paint_parts(self, painter: QPainter, cell: Cell, box: QRectF, empty: QColor) -> list[_Band]:
        height = box.height() * min(1.0, max(cell.height, _THINNEST)) if cell.height > 0 else 0.0
        top, left = round(box.bottom() - height), box.left()
        bands = [(QRectF(box.left(), box.top(), box.width(), top - box.top()), empty)]
        for color, share in cell.parts:
            right = left + share * box.width()
            band = QRectF(round(left), top, round(right) - round(left), box.bottom() - top)
            fill = theme.mix(empty, color, 0.22) if cell.dim else color
            painter.fillRect(band, fill)
            bands.append((band, fill))
            left = right
        bands.append((QRectF(round(left), top, box.right() - round(left), box.bottom() - top), empty))
        return [band for band in bands if not band[0].isEmpty()]

    def _paint_name(self, painter: QPainter, tile: int, box: QRectF, bands: list[_Band]) -> None:
        """Where no one ink can be read on all the colours under the name, it gets a dark rim."""
        cell, palette, pixels = self.cells[tile], theme.colors(), self._name_pixels
        note = cell.note if self._has_room_for_notes else ""
        text = f"{CELL_NAMES[tile]}\n{note}" if note else CELL_NAMES[tile]
        painter.setFont(_name_font(pixels - bool(note)))
        place = box.adjusted(-9, -9, 9, 9)
        ink: QColor | None = _faint_ink(palette)
        if not cell.dim:
            under = QRectF(0, 0, box.width() * 0.75, pixels * (2 if note else 0.7))
            under.moveCenter(box.center())
            fills = [fill for band, fill in bands if band.intersects(under)] or [QColor(palette.raised)]
            ink = _ink(tuple(fill.rgb() for fill in fills))
        if ink is None:
            ink = QColor("white")
            painter.setPen(QColor(0, 0, 0, 130))
            for shift in ((1, 0), (-1, 0), (0, 1), (0, -1)):
                painter.drawText(place.translated(*shift), _CENTRED, text)
        painter.setPen(ink)
        painter.drawText(place, _CENTRED, text)
