"""A panel beside the grid. It is drawn only while it shows, so hidden ones cost nothing on a move."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QLayout, QStackedLayout, QWidget

from trainer.analysis.walk import Waypoint
from trainer.study.explore.tables import NumberTable
from trainer.ui.pages.explore.explorer import Explorer
from trainer.ui.widgets.basics import EmptyState


class NodePanel(QWidget):
    """Subclasses set `title` and `about`, hand their layout to `set_body`, and give `show_node`."""

    title = ""
    about = ""  # the tab's tooltip
    wide = False  # whether it takes the grid's room too

    def __init__(self, explorer: Explorer) -> None:
        super().__init__()
        self.explorer, self.context = explorer, explorer.context
        self.empty = EmptyState("", "")
        self._body, self._stale = QWidget(), True
        self._stack = QStackedLayout(self)
        self._stack.addWidget(self._body)
        self._stack.addWidget(self.empty)
        self.setAccessibleName(self.title)
        explorer.moved.connect(self.refresh)
        explorer.view_changed.connect(self.refresh)

    def set_body(self, layout: QLayout) -> None:
        self._body.setLayout(layout)

    def show_node(self, node: Waypoint) -> None:
        """Called after a move, and after a change of player, hand, filter, unit or theme."""
        raise NotImplementedError

    def tables(self) -> dict[str, NumberTable]:
        """What the Export menu offers as CSV while this panel shows, by name."""
        return {}

    def say(self, title: str, text: str) -> None:
        """From `show_node`: shows a message in place of the body."""
        self.empty.set_text(title, text)
        self._stack.setCurrentWidget(self.empty)

    def refresh(self) -> None:
        self._stale = True
        if self.isVisible() and self.explorer.node:
            self._stale = False
            self._stack.setCurrentWidget(self._body)
            self.show_node(self.explorer.node)

    def showEvent(self, event: QShowEvent) -> None:
        if self._stale:
            self.refresh()
