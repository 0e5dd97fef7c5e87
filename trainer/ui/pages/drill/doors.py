"""The four large choices of the Drill page."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QButtonGroup, QGridLayout, QPushButton, QSizePolicy, QWidget

from trainer.poker.cards import Card, parse_cards
from trainer.study.drill.catalog import Door, modes_behind
from trainer.ui import theme
from trainer.ui.widgets.basics import column, describe, label, row
from trainer.ui.widgets.cards import CardRow

_HIDDEN = (None, None)
_PICTURES: dict[Door, tuple[tuple[Card | None, ...], ...]] = {
    Door.PLAN: (parse_cards("As Ks"),),
    Door.TABLE: (_HIDDEN, _HIDDEN, parse_cards("Qh Jh")),
    Door.SOLVER: (parse_cards("Kd 8s 4d"), _HIDDEN),
    Door.READS: (parse_cards("Tc Td"), _HIDDEN),
}


class _Tile(QPushButton):
    opened = Signal()

    def __init__(self, door: Door) -> None:
        super().__init__()
        name, about = door.value
        describe(self, name, about)
        self.setCheckable(True)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumHeight(84)
        self.picture, words = QWidget(), (label(name, "title"), label(about, "muted", wrap=True))
        self.picture.setLayout(
            row(None, *(CardRow(cards, theme.zoomed(96)) for cards in _PICTURES[door]), None, spacing=22)
        )
        self.picture.setContentsMargins(0, 0, 0, 16)
        for part in words:
            part.setAlignment(Qt.AlignmentFlag.AlignCenter)
        for each in (self.picture, *words):
            each.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setLayout(column(None, self.picture, *words, None, spacing=2, margin=6))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.opened.emit()


class Doors(QWidget):
    chosen = Signal(object)  # a Door
    opened = Signal()  # the chosen one, by a double click

    def __init__(self) -> None:
        super().__init__()
        self.tiles = {door: _Tile(door) for door in Door if modes_behind(door)}
        self._grid, group = QGridLayout(self), QButtonGroup(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(12)
        for door, tile in self.tiles.items():
            group.addButton(tile)
            tile.clicked.connect(lambda _=False, door=door: self.chosen.emit(door))
            tile.opened.connect(self.opened)

    def show_door(self, door: Door, *, small: bool) -> None:
        """Small doors stand in one row, and leave the room to the options."""
        self.tiles[door].setChecked(True)
        for at, tile in enumerate(self.tiles.values()):
            self._grid.removeWidget(tile)
            self._grid.addWidget(tile, *divmod(at, len(self.tiles) if small else 2))
            tile.picture.setVisible(not small)
