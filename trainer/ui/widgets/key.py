"""One entry of a legend."""

from PySide6.QtGui import QColor
from PySide6.QtWidgets import QFrame, QWidget

from trainer.ui.widgets.basics import label, row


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
