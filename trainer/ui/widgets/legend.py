"""A legend, and one entry of it."""

from collections.abc import Iterable

from PySide6.QtGui import QColor
from PySide6.QtWidgets import QFrame, QGridLayout, QWidget

from trainer.ui.widgets.basics import clear_layout, label, row


class Key(QWidget):
    """A dot of colour, and what it means."""

    def __init__(self, role: str = "strong") -> None:
        super().__init__()
        self._dot, self.text = QFrame(), label(role=role)
        self._dot.setFixedSize(10, 10)
        self.setLayout(row(self._dot, (self.text, 1), spacing=5))

    def set_key(self, color: QColor, text: str) -> None:
        self._dot.setStyleSheet(f"background: {color.name()}; border-radius: 5px")
        self.text.setText(text)


class Legend(QGridLayout):
    def __init__(self, per_row: int, role: str = "body") -> None:
        super().__init__()
        self._per_row, self._role = per_row, role
        self.setVerticalSpacing(2)

    def show_shares(self, colors: Iterable[QColor], names: Iterable[str], shares: Iterable[float]) -> None:
        clear_layout(self)
        for at, (color, name, share) in enumerate(zip(colors, names, shares, strict=True)):
            self.addWidget(key := Key(self._role), *divmod(at, self._per_row))
            key.set_key(color, f"{name}: {share:.0%}")
