"""The strip at the foot of the window, for news that needs no answer."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QSizePolicy

from trainer.ui import theme
from trainer.ui.widgets.basics import button, label, plain_tip, row

_SHOWN_MS = 7000
_MOST_LETTERS = 2000


class NoticeBar(QFrame):
    """Good news goes by itself. Bad news stays until it is dismissed, and so does a `lasting` notice."""

    def __init__(self) -> None:
        super().__init__()
        self.text = ""
        self.setProperty("role", "strip")
        self.setAccessibleName("Notice")
        self._label = label()
        self._label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._timer = QTimer(self, singleShot=True, interval=_SHOWN_MS)
        self._timer.timeout.connect(self.hide)
        layout = row((self._label, 1), button("Dismiss", self.hide, role="quiet", tip="Hide this notice"))
        layout.setContentsMargins(20, 2, 12, 2)
        self.setLayout(layout)
        self.hide()

    def tell(self, text: str, kind: str = "info", lasting: bool = False) -> None:
        self.text = text[:_MOST_LETTERS]
        self._label.setToolTip(plain_tip(self.text))
        self.setAccessibleDescription(self.text)
        theme.set_role(self._label, "body" if kind == "info" else kind)
        self._timer.stop()
        if kind != "bad" and not lasting:
            self._timer.start()
        self.show()
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        """Takes up to two lines; the tooltip has the rest."""
        metrics, text = self._label.fontMetrics(), " ".join(self.text.split())
        room = max(200, self.width() - 120)
        self._label.setWordWrap(metrics.horizontalAdvance(text) > room)
        self._label.setText(metrics.elidedText(text, Qt.TextElideMode.ElideRight, round(1.8 * room)))
