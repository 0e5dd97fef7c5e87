"""A drawn table of tiles that answers mouse and keyboard: the base of the hand grid and card picker."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QHelpEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QToolTip, QWidget

from trainer.ui import theme
from trainer.ui.widgets.basics import plain_tip, smooth_painter

_ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (0, -1),
    Qt.Key.Key_Right: (0, 1),
    Qt.Key.Key_Up: (-1, 0),
    Qt.Key.Key_Down: (1, 0),
}
_WIDEST = 1.6  # a tile's width over its height


def _area(width: int, height: int, rows: int, columns: int) -> QRectF:
    """What the tiles cover: at the top and in the middle, where filling the widget would stretch them."""
    tall = min(height / rows, width / columns * _WIDEST)
    wide = min(width / columns, tall * _WIDEST)
    return QRectF((width - wide * columns) / 2, 0, wide * columns, tall * rows)


@lru_cache(maxsize=32)
def _boxes(width: int, height: int, rows: int, columns: int) -> tuple[QRectF, ...]:
    """On whole pixels, and one apart."""
    area = _area(width, height, rows, columns)
    across = [round(area.x() + column * area.width() / columns) for column in range(columns + 1)]
    down = [round(row * area.height() / rows) for row in range(rows + 1)]
    return tuple(
        QRectF(left, top, right - left - 1, bottom - top - 1)
        for top, bottom in pairwise(down)
        for left, right in pairwise(across)
    )


class Tiles(QWidget):
    """Tiles are numbered row by row. Subclasses give `paint_tile` and `tile_text`."""

    hovered = Signal(int)  # by the mouse or the arrow keys; -1 on leaving
    pressed = Signal(int)
    dragged = Signal(int)  # into another tile, with the button down
    released = Signal()
    inspected = Signal(int)  # a right click, or Enter

    def __init__(self, rows: int, columns: int, name: str) -> None:
        super().__init__()
        self._rows, self._columns = rows, columns
        self._hovered, self._cursor, self._dragging = -1, 0, False
        self.setAccessibleName(name)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def paint_tile(self, painter: QPainter, tile: int, box: QRectF) -> None:
        raise NotImplementedError

    def tile_text(self, tile: int) -> str:
        """For the tooltip and for screen readers."""
        raise NotImplementedError

    def tile_box(self, tile: int) -> QRectF:
        return QRectF(_boxes(self.width(), self.height(), self._rows, self._columns)[tile])

    def tile_at(self, point: QPointF) -> int:
        area = _area(self.width(), self.height(), self._rows, self._columns)
        if area.isEmpty():
            return -1
        row = int((point.y() - area.y()) * self._rows // area.height())
        column = int((point.x() - area.x()) * self._columns // area.width())
        return row * self._columns + column if 0 <= row < self._rows and 0 <= column < self._columns else -1

    def update_tiles(self, tiles: Iterable[int]) -> None:
        for tile in tiles:
            self.update(self.tile_box(tile).toRect())

    def outline(self, painter: QPainter, tile: int, color: str, width: float) -> None:
        painter.setPen(QPen(QColor(color), width))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        inset = width / 2
        painter.drawRoundedRect(self.tile_box(tile).adjusted(inset, inset, -inset, -inset), 3, 3)

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            due = QRectF(event.rect())
            for tile, box in enumerate(_boxes(self.width(), self.height(), self._rows, self._columns)):
                if box.intersects(due):
                    self.paint_tile(painter, tile, QRectF(box))
            if self._hovered >= 0:
                self.outline(painter, self._hovered, theme.colors().text, 1)
            if self.hasFocus() and self.property("keyboard"):
                self.outline(painter, self._cursor, theme.colors().accent, 2)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        tile = self.tile_at(event.position())
        if tile < 0:
            return
        self._cursor = tile
        if event.button() == Qt.MouseButton.LeftButton:
            self._dragging = True
            self.pressed.emit(tile)
        elif event.button() == Qt.MouseButton.RightButton:
            self.inspected.emit(tile)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        tile = self.tile_at(event.position())
        if self._dragging and tile not in (-1, self._cursor):
            self._drag_to(tile)
        self._hover(tile)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._dragging and event.button() == Qt.MouseButton.LeftButton:
            self._dragging = False
            self.released.emit()

    def leaveEvent(self, event: QEvent) -> None:
        self._hover(-1)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _ARROWS:
            down, right = _ARROWS[event.key()]
            row, column = divmod(self._cursor, self._columns)
            self._cursor = (row + down) % self._rows * self._columns + (column + right) % self._columns
            theme.set_flag(self, "keyboard", True)
            self.setAccessibleDescription(self.tile_text(self._cursor))
            self._hover(self._cursor)
            self.update()
        elif event.key() == Qt.Key.Key_Space:
            self.pressed.emit(self._cursor)
            self.released.emit()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.inspected.emit(self._cursor)
        else:
            super().keyPressEvent(event)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and (tile := self.tile_at(QPointF(event.pos()))) >= 0:
            QToolTip.showText(
                event.globalPos(), plain_tip(self.tile_text(tile)), self, self.tile_box(tile).toRect()
            )
            return True
        return super().event(event)

    def _drag_to(self, tile: int) -> None:
        """Also passes the tiles that a quick mouse jumps over."""
        row, column = divmod(self._cursor, self._columns)
        down, right = tile // self._columns - row, tile % self._columns - column
        steps = max(abs(down), abs(right))
        self._cursor = tile
        for step in range(1, steps + 1):
            self.dragged.emit(
                (row + round(down * step / steps)) * self._columns + column + round(right * step / steps)
            )

    def _hover(self, tile: int) -> None:
        if tile != self._hovered:
            self.update_tiles({tile, self._hovered} - {-1})
            self._hovered = tile
            self.hovered.emit(tile)
