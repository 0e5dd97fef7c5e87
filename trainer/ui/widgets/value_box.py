"""A drop-down list of Python values."""

from collections.abc import Mapping
from typing import Generic, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QSizePolicy

from trainer.ui.widgets.basics import describe, plain_tip

T = TypeVar("T")
MOST_SHOWN = 24  # before the list scrolls


class ValueBox(QComboBox, Generic[T]):
    """Qt would turn an enum into a plain number or text, so the values are kept on this side."""

    def __init__(self, name: str, tip: str) -> None:
        super().__init__()
        describe(self, name, tip)
        self.values: list[T] = []
        self.setMaxVisibleItems(MOST_SHOWN)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    @property
    def value(self) -> T:
        return self.values[self.currentIndex()]

    def offer(
        self, texts: Mapping[T, str], chosen: object = None, tips: Mapping[T, str] | None = None
    ) -> None:
        """Selects `chosen`, or else what was selected before, or else the first."""
        wanted = (chosen, *self.values[self.currentIndex() :][:1])
        self.values = list(texts)
        self.clear()
        self.addItems(list(texts.values()))
        for value, tip in (tips or {}).items():
            self.setItemData(self.values.index(value), plain_tip(tip), Qt.ItemDataRole.ToolTipRole)
        self.setCurrentIndex(next((self.values.index(one) for one in wanted if one in self.values), 0))

    def set_value(self, value: T) -> None:
        """Silently. The first stands in for one that is not offered."""
        self.setCurrentIndex(self.values.index(value) if value in self.values else 0)

    def choose(self, value: T) -> None:
        """As if the user had."""
        self.setCurrentIndex(self.values.index(value))
        self.activated.emit(self.currentIndex())
