"""A spot's betting tree as an outline. A branch gets its rows when it is first opened."""

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from trainer.poker.actions import Actions
from trainer.poker.sizes import amount_text
from trainer.poker.spot import Spot
from trainer.poker.tree_place import TreePlace
from trainer.ui import theme
from trainer.wording.tree import amounts_text, step_label


class _Row(QTreeWidgetItem):
    """A step, and the decision that it leads to."""

    def __init__(self, step: str, place: TreePlace) -> None:
        at, edited = place.betting, place.edited is not None
        then = f"{at.player.name} {amounts_text(place)}{' (edited)' * edited}" if place.actions else ""
        super().__init__([step, str(at.street) if place.actions else "", amount_text(place.pot), then])
        self.place = place
        self.setTextAlignment(2, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        if place.actions:
            self.setChildIndicatorPolicy(QTreeWidgetItem.ChildIndicatorPolicy.ShowIndicator)
        leads_to_edit = any(edit.line[: len(place.line)] == place.line for edit in place.spot.edits)
        if leads_to_edit or not place.actions:
            self.setForeground(0, QColor(theme.colors().accent if leads_to_edit else theme.colors().muted))
        if edited:
            self.setForeground(3, QColor(theme.colors().accent))


class TreeOutline(QTreeWidget):
    moved = Signal()  # another row is the current one

    def __init__(self) -> None:
        super().__init__()
        self._rows: dict[Actions, _Row] = {}
        self.setAccessibleName("The betting tree")
        self.setHeaderLabels(["Line", "Street", "Pot", "Then"])
        self.setUniformRowHeights(True)
        self.setIndentation(14)
        self.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.header().setMinimumSectionSize(70)
        self.itemExpanded.connect(self._fill)
        self.currentItemChanged.connect(self.moved)

    @property
    def place(self) -> TreePlace:
        current = self.currentItem()
        return (current if isinstance(current, _Row) else self._rows[()]).place

    def show_spot(self, spot: Spot, line: Actions) -> None:
        """The branches that were open stay so. If the line has gone, what is left of it is chosen."""
        opened = [each for each, row in self._rows.items() if row.isExpanded()]
        with QSignalBlocker(self):
            self.clear()
            self._rows = {(): _Row("Start", TreePlace.after(spot))}
            self.addTopLevelItem(self._rows[()])
            path = [line[:depth] for depth in range(len(line) + 1)]
            for each in sorted({*opened, *path}, key=len):
                if each in self._rows:
                    self._fill(self._rows[each])
                    self._rows[each].setExpanded(True)
            self.setCurrentItem(self._rows[max((each for each in path if each in self._rows), key=len)])
        self.moved.emit()

    def _fill(self, row: QTreeWidgetItem) -> None:
        if isinstance(row, _Row) and not row.childCount():
            place = row.place
            for action in place.actions:
                child = _Row(f"{place.betting.player.name} {step_label(place, action)}", place.beyond(action))
                self._rows[child.place.line] = child
                row.addChild(child)
