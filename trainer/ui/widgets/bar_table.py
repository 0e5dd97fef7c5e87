"""A compact table whose cells may hold coloured bars or cards."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QStyledItemDelegate, QStyleOptionViewItem, QTableView, QWidget

from trainer.poker.cards import RANKS, Card
from trainer.study.explore.tables import Column, NumberTable, Value
from trainer.ui import theme
from trainer.ui.widgets.basics import plain_tip
from trainer.ui.widgets.cards import paint_suit

Index = QModelIndex | QPersistentModelIndex
ROOMY_ROWS = 12  # room is shared as if there were at least so many, so that rows keep their height
_ROOT = QModelIndex()
_LEFT, _RIGHT = Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignRight
_MIDDLE = Qt.AlignmentFlag.AlignVCenter


@dataclass(frozen=True, slots=True)
class BarCell:
    """One cell. Its bar is a tint behind the text; with no text, it is solid and labels its parts."""

    text: str = ""
    bar: Sequence[tuple[QColor, float]] = ()
    cards: Sequence[Card] = ()  # drawn in place of the text
    rank: float | None = None  # what the column sorts by


@dataclass(frozen=True, slots=True)
class BarRow:
    key: Any
    entries: Sequence[BarCell]
    tip: str = ""
    faint: bool = False


@dataclass(frozen=True, slots=True)
class Heading:
    name: str
    width: int = 0  # 0 takes a share of what is left
    tip: str = ""


def table_rows(table: NumberTable, keys: Sequence[Any], first: Callable[[Any, str], BarCell]) -> list[BarRow]:
    """The rows of a Table whose first column is a name, which `first` turns into a cell."""
    return [
        BarRow(key, [first(key, str(values[0])), *map(_entry, values[1:], table.columns[1:])])
        for key, values in zip(keys, table.rows, strict=True)
    ]


def _entry(value: Value, column: Column) -> BarCell:
    if isinstance(value, str) or value is None:
        return BarCell(value or "–")
    if column.kind == "share":
        return BarCell(f"{value:.2%}" if 0 < value < 0.002 else f"{value:.1%}", rank=value)
    return BarCell(f"{value:.0f}" if column.kind == "count" else f"{value:.2f}", rank=value)


class _Model(QAbstractTableModel):
    headings: Sequence[Heading] = ()
    rows: Sequence[BarRow] = ()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return len(self.rows)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return len(self.headings)

    def data(self, index: Index, role: int = 0) -> str | None:
        if role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole):
            entry = self.rows[index.row()].entries[index.column()]
            return entry.text or ", ".join(f"{share:.0%}" for _, share in entry.bar)
        return plain_tip(self.rows[index.row()].tip) if role == Qt.ItemDataRole.ToolTipRole else None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        if orientation != Qt.Orientation.Horizontal or section >= len(self.headings):
            return None
        if role == Qt.ItemDataRole.TextAlignmentRole:
            return (_RIGHT if section else _LEFT) | _MIDDLE
        if role == Qt.ItemDataRole.ToolTipRole:
            return plain_tip(self.headings[section].tip or self.headings[section].name)
        return self.headings[section].name if role == Qt.ItemDataRole.DisplayRole else None


class _Painter(QStyledItemDelegate):
    def __init__(self, table: "BarTable") -> None:
        super().__init__(table)
        self._table = table

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        row, palette, box = self._table.rows[index.row()], theme.colors(), QRectF(option.rect)
        entry = row.entries[index.column()]
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(zoom := self._table.zoom, zoom)
        box = QRectF(box.topLeft() / zoom, box.size() / zoom)
        if row.key is not None and row.key == self._table.marked:
            painter.fillRect(box, theme.mix(palette.surface, palette.accent, 0.28))
        elif self._table.hasFocus() and index.row() == self._table.currentIndex().row():
            painter.fillRect(box, palette.raised)
        painter.setOpacity(0.5 if row.faint else 1)
        _paint_bar(painter, box.adjusted(4, 2, -2, -2), entry)
        painter.setFont(theme.font(12, bold=bool(entry.cards)))
        _paint_cards(painter, box, entry.cards)
        if entry.text and not entry.cards:
            box.adjust(6, 0, -6 if index.column() else 0, 0)
            text = painter.fontMetrics().elidedText(
                entry.text, Qt.TextElideMode.ElideRight, int(box.width()) + 4
            )
            painter.setPen(palette.text)
            painter.drawText(
                box, (_RIGHT if index.column() else _LEFT) | _MIDDLE | Qt.TextFlag.TextDontClip, text
            )
        painter.restore()


def _paint_bar(painter: QPainter, box: QRectF, entry: BarCell) -> None:
    left = box.left()
    painter.setFont(theme.font(10))
    for color, share in entry.bar:
        part = QRectF(left, box.top(), share * box.width(), box.height())
        painter.fillRect(part, theme.mix(theme.colors().surface, color, 0.45) if entry.text else color)
        if not entry.text and part.width() >= 20:
            painter.setPen(theme.text_on(color))
            painter.drawText(part, Qt.AlignmentFlag.AlignCenter, f"{100 * share:.0f}")
        left = part.right()


def _paint_cards(painter: QPainter, box: QRectF, cards: Sequence[Card]) -> None:
    for at, card in enumerate(cards):
        left, ink = box.left() + 5 + 23 * at, theme.suit_color(card & 3)
        painter.setPen(ink)
        painter.drawText(
            QRectF(left, box.top(), 11, box.height()), Qt.AlignmentFlag.AlignCenter, RANKS[card >> 2]
        )
        paint_suit(painter, QRectF(left + 11, box.center().y() - 4.5, 9, 9), card & 3, ink)


def _zoom_around(widget: QWidget | None) -> float:
    while widget and not widget.isWindow():
        if getattr(widget, "grows", False):
            return theme.events().zoom
        widget = widget.parentWidget()
    return 1.0


class BarTable(QTableView):
    chosen = Signal(object)  # a row's key, by a click, Space or Enter

    def __init__(self, name: str, row_height: int = 19, sortable: bool = False, roomy: bool = False) -> None:
        """The rows of a `roomy` table grow taller where there is room to spare."""
        super().__init__()
        self._heights = row_height, 2 * row_height if roomy else row_height
        self.marked: Any = None
        self.zoom = 1.0  # more, on a page whose text has grown
        self._given: Sequence[BarRow] = ()
        self._model = _Model(self)
        self.setModel(self._model)
        self.setItemDelegate(_Painter(self))
        self.setAccessibleName(name)
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setMinimumHeight(60)
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(row_height)
        self.verticalHeader().setDefaultSectionSize(row_height)
        header = self.horizontalHeader()
        header.setMinimumSectionSize(40)
        header.setHighlightSections(False)
        header.setSectionsClickable(sortable)
        header.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        header.setSortIndicatorClearable(True)
        header.sortIndicatorChanged.connect(self._arrange)
        self.clicked.connect(self._choose)

    @property
    def rows(self) -> Sequence[BarRow]:
        """In the order shown."""
        return self._model.rows

    def show_rows(self, headings: Sequence[Heading], rows: Sequence[BarRow], marked: Any = None) -> None:
        self.marked, self._given = marked, rows
        if list(headings) != list(self._model.headings):
            self._model.beginResetModel()
            self._model.headings, self._model.rows = headings, ()
            self._model.endResetModel()
            for at, heading in enumerate(headings):
                mode = QHeaderView.ResizeMode.Fixed if heading.width else QHeaderView.ResizeMode.Stretch
                self.horizontalHeader().setSectionResizeMode(at, mode)
        self._arrange()
        self._fit_rows()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_rows()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """With a sortable table, S sorts by the current column."""
        header, current = self.horizontalHeader(), self.currentIndex()
        if event.key() in (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter) and current.isValid():
            self._choose(current)
        elif event.key() == Qt.Key.Key_S and header.sectionsClickable() and current.isValid():
            again = (header.sortIndicatorSection(), header.sortIndicatorOrder().value) == (
                current.column(),
                0,
            )
            header.setSortIndicator(current.column(), Qt.SortOrder(int(again)))
        else:
            super().keyPressEvent(event)
            self.viewport().update()

    def _arrange(self) -> None:
        """Sorts the rows, with blanks last. If there are as many as before, the view keeps its place."""
        header, rows = self.horizontalHeader(), list(self._given)
        column, sign = header.sortIndicatorSection(), 1 - 2 * header.sortIndicatorOrder().value
        sorting = 0 <= column < len(self._model.headings)
        header.setSortIndicatorShown(sorting)
        if sorting:
            ranks = [row.entries[column].rank if column else at for at, row in enumerate(rows)]
            keys = [math.inf if rank is None else sign * rank for rank in ranks]
            rows = [rows[at] for at in sorted(range(len(rows)), key=keys.__getitem__)]
        if len(rows) == len(self._model.rows):
            self._model.rows = rows
            self.viewport().update()
        else:
            self._model.beginResetModel()
            self._model.rows = rows
            self._model.endResetModel()

    def _fit_rows(self) -> None:
        self.zoom = _zoom_around(self)
        least, most = (round(self.zoom * height) for height in self._heights)
        room = self.viewport().height() // max(len(self._given), ROOMY_ROWS)
        self.verticalHeader().setDefaultSectionSize(min(max(room, least), most))
        for at, heading in enumerate(self._model.headings):
            if heading.width:
                self.setColumnWidth(at, round(self.zoom * heading.width))

    def _choose(self, index: Index) -> None:
        self.chosen.emit(self.rows[index.row()].key)
