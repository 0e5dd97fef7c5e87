"""Where the pages are shown. On a screen too small for a page, it scrolls."""

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QSize, Qt
from PySide6.QtWidgets import QFrame, QScrollArea, QStackedWidget, QWidget

from trainer.ui import theme


class PageArea(QScrollArea):
    """Unlike a resizable QScrollArea, it lets the page shrink to its minimum before any bar appears."""

    def __init__(self) -> None:
        super().__init__()
        self.stack = QStackedWidget()
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setWidget(self.stack)

    def show_page(self, page: QWidget) -> None:
        if self.stack.indexOf(page) < 0:
            self.stack.addWidget(page)
        theme.dress(page)
        self.stack.setCurrentWidget(page)
        self._fit()
        # Its parts were measured before they were dressed, and would shift a moment from now.
        QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:  # of the stack, which the base class watches
            self._fit()
        return super().eventFilter(watched, event)

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:  # the base class would measure every page again
            return True
        if event.type() == QEvent.Type.Resize:
            self._fit()
        return super().viewportEvent(event)

    def _fit(self) -> None:
        page = self.stack.currentWidget()
        least, whole = page.minimumSizeHint() if page else QSize(0, 0), self.maximumViewportSize()
        self.stack.resize(
            whole if least.boundedTo(whole) == least else self.viewport().size().expandedTo(least)
        )
