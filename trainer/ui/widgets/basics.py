"""Labels, buttons, panels and layouts in the app's style. Text given to them is never read as HTML."""

import html
import sys
from collections.abc import Callable, Mapping
from typing import Generic, TypeVar

from PySide6.QtCore import QEvent, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPaintDevice, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QButtonGroup,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QStackedWidget,
    QVBoxLayout,
    QWidget,
)

from trainer.ui import theme
from trainer.wording.units import JOINER, unbroken

T = TypeVar("T")
W = TypeVar("W", bound=QWidget)
L = TypeVar("L", bound=QBoxLayout)
Item = QWidget | QLayout | tuple[QWidget | QLayout, int] | None  # None is a stretch


def plain_tip(text: str) -> str:
    """A tooltip that shows the text as it is, and wraps if it is long."""
    wrapping = "pre-wrap" if max(map(len, text.split("\n"))) > 60 else "pre"
    return f"<p style='white-space:{wrapping}'>{html.escape(unbroken(text))}</p>" if text else ""


def native_keys(text: str) -> str:
    """Qt takes Ctrl for the Command key on a Mac."""
    return text.replace("Ctrl+", "Cmd+") if sys.platform == "darwin" else text


def describe(widget: W, name: str, tip: str = "") -> W:
    """Gives the widget its accessible name and its tooltip."""
    tip = native_keys(tip)
    widget.setAccessibleName(name)
    widget.setAccessibleDescription(tip)
    widget.setToolTip(plain_tip(tip))
    return widget


class WrappingLabel(QLabel):
    """It never parts a sign from its amount."""

    def setText(self, text: str) -> None:
        super().setText(unbroken(text))

    def text(self) -> str:
        return super().text().replace(JOINER, "")


def label(text: str = "", role: str = "body", wrap: bool = False) -> QLabel:
    result = WrappingLabel() if wrap else QLabel()
    result.setTextFormat(Qt.TextFormat.PlainText)
    result.setText(text)
    result.setWordWrap(wrap)
    result.setProperty("role", role)
    return result


class ElidedLabel(QLabel):
    """One line that gives way when room is short: it then ends in dots, and its tooltip has all of it."""

    def __init__(self, text: str = "", role: str = "body") -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(text)
        self.setProperty("role", role)

    @property
    def shown(self) -> str:
        metrics, room = self.fontMetrics(), self.contentsRect().width()
        if metrics.horizontalAdvance(self.text()) <= room:  # eliding rounds the other way
            return self.text()
        return metrics.elidedText(self.text(), Qt.TextElideMode.ElideRight, room)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, super().minimumSizeHint().height())

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ToolTip:
            self.setToolTip(plain_tip("" if self.shown == self.text() else self.text()))
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.drawText(self.contentsRect(), self.alignment(), self.shown)


def button(
    text: str, on_click: Callable[[], object] | None = None, *, role: str = "normal", tip: str = ""
) -> QPushButton:
    result = QPushButton(text.replace("&", "&&"))
    result.setProperty("role", role)
    result.setCursor(Qt.CursorShape.PointingHandCursor)
    describe(result, "", tip)  # a button's accessible name follows its text
    if on_click:
        result.clicked.connect(lambda: on_click())
    return result


def fill_button(target: QPushButton, color: QColor) -> None:
    """Colours a button, as for an action."""
    target.setStyleSheet(fill_rules(color))


def fill_rules(color: QColor) -> str:
    fill, ink = color.name(), theme.text_on(color).name()
    return (
        f"QPushButton {{ background: {fill}; color: {ink}; border: 2px solid {fill}; font-weight: 600; }}"
        f"QPushButton:hover {{ background: {theme.mix(color, 'white', 0.12).name()}; }}"
        f"QPushButton[keyboard='true']:focus, QPushButton:checked {{ border-color: palette(window-text); }}"
        f"QPushButton:disabled {{ background: rgba({color.red()}, {color.green()}, {color.blue()}, 70);"
        " color: palette(placeholder-text); border-color: transparent; }"
    )


def row(*items: Item, spacing: int = 8, margin: int = 0) -> QHBoxLayout:
    return _filled(QHBoxLayout(), items, spacing, margin)


def column(*items: Item, spacing: int = 8, margin: int = 0) -> QVBoxLayout:
    return _filled(QVBoxLayout(), items, spacing, margin)


def _filled(layout: L, items: tuple[Item, ...], spacing: int, margin: int) -> L:
    layout.setSpacing(spacing)
    layout.setContentsMargins(margin, margin, margin, margin)
    for item in items:
        part, stretch = item if isinstance(item, tuple) else (item, 0)
        if part is None:
            layout.addStretch(1)
        elif isinstance(part, QLayout):
            layout.addLayout(part, stretch)
        else:
            layout.addWidget(part, stretch)
    return layout


def page_layout(page: QWidget, title: str, subtitle: str | QLabel = "", *header: QWidget) -> QVBoxLayout:
    """Gives a page its margins and its header, with any widgets at the right of it."""
    about = ElidedLabel(subtitle, "muted") if isinstance(subtitle, str) else subtitle
    about.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
    about.setContentsMargins(6, 6, 0, 0)
    layout = column(row(label(title, "title"), (about, 1), *header), spacing=12)
    layout.setContentsMargins(20, 14, 20, 16)
    page.setLayout(layout)
    return layout


def clear_layout(layout: QLayout) -> None:
    while item := layout.takeAt(0):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()
        elif inner := item.layout():
            clear_layout(inner)
            inner.deleteLater()


def holding(layout: QLayout, width: int = 0) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    if width:
        widget.setFixedWidth(width)
    return widget


def stacked(*parts: QWidget) -> QStackedWidget:
    """Shows one of them at a time, the first to begin with."""
    stack = QStackedWidget()
    for part in parts:
        stack.addWidget(part)
    return stack


def smooth_painter(device: QPaintDevice) -> QPainter:
    painter = QPainter(device)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    return painter


def scrolling(content: QWidget | QLayout) -> QScrollArea:
    """Lets it scroll up and down."""
    area, widget = QScrollArea(), holding(content) if isinstance(content, QLayout) else content
    area.setWidgetResizable(True)
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setWidget(widget)
    widget.setAutoFillBackground(False)
    area.viewport().setAutoFillBackground(False)
    return area


class Panel(QFrame):
    """A rounded surface. Add to its `body`."""

    def __init__(self, title: str = "") -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self.setAccessibleName(title)
        self.heading = label(title, "heading")
        self.body = column(self.heading, margin=14)
        self.setLayout(self.body)
        self.heading.setVisible(bool(title))


class EmptyState(QWidget):
    """Says why there is nothing here, and offers the next step."""

    def __init__(self, title: str, text: str, *buttons: QWidget) -> None:
        super().__init__()
        self.title, self.text = label(title, "heading", wrap=True), label(text, "muted", wrap=True)
        for part in (self.title, self.text):
            part.setAlignment(Qt.AlignmentFlag.AlignCenter)
        middle = column(None, self.title, self.text, row(None, *buttons, None), None, spacing=12)
        self.setLayout(row(None, (middle, 4), None, margin=12))

    def set_text(self, title: str, text: str) -> None:
        self.title.setText(title)
        self.text.setText(text)


class Segmented(QFrame, Generic[T]):
    """A few choices side by side, of which one holds."""

    chosen = Signal(object)  # by the user; `set_value` is silent

    def __init__(self, choices: Mapping[T, str], name: str = "") -> None:
        super().__init__()
        self.setProperty("role", "segments")
        self.setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        self.buttons = {key: button(text, role="segment") for key, text in choices.items()}
        self._group = QButtonGroup(self)
        for number, each in enumerate(self.buttons.values()):
            each.setCheckable(True)
            each.setChecked(number == 0)
            self._group.addButton(each, number)
        self._group.idClicked.connect(self._choose)
        self.setLayout(row(*self.buttons.values(), spacing=0, margin=2))

    @property
    def value(self) -> T:
        return list(self.buttons)[self._group.checkedId()]

    def set_value(self, key: T) -> None:
        if key in self.buttons:
            self.buttons[key].setChecked(True)

    def _choose(self) -> None:
        self.chosen.emit(self.value)
