"""A button that opens a menu of ticks, for a filter that takes any number of values."""

from collections.abc import Iterable, Mapping

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QMenu, QPushButton, QSizePolicy

from trainer.ui.widgets.basics import describe


class MultiChoice(QPushButton):
    def __init__(self, name: str, tip: str) -> None:
        super().__init__("Any")
        self.ticks: dict[str, QAction] = {}
        self._menu = QMenu(self)
        self._menu.triggered.connect(self._show_values)
        self.setMenu(self._menu)
        self.setStyleSheet("QPushButton { text-align: left; padding: 6px 18px 6px 10px; }")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        describe(self, name, tip)

    @property
    def values(self) -> tuple[str, ...]:
        return tuple(key for key, tick in self.ticks.items() if tick.isChecked())

    def offer(self, *groups: Mapping[str, str]) -> None:
        """Each group maps values to their labels. Ticks that still apply are kept."""
        kept, self.ticks = self.values, {}
        self._menu.clear()
        self._menu.addAction("Any", lambda: self.set_values())
        for group in groups:
            self._menu.addSeparator()
            for key, text in group.items():
                self.ticks[key] = self._menu.addAction(text.replace("&", "&&"))
                self.ticks[key].setCheckable(True)
        self.set_values(kept)

    def set_values(self, values: Iterable[str] = ()) -> None:
        wanted = set(values)
        for key, tick in self.ticks.items():
            tick.setChecked(key in wanted)
        self._show_values()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._show_values()

    def _show_values(self) -> None:
        text = ", ".join(self.ticks[key].text() for key in self.values) or "Any"
        shown = self.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, max(self.width() - 40, 40))
        self.setText(f"  {shown}")  # Qt drops the left padding of a button that has a menu
