"""What every view owes its user: names, a way in by keyboard, and room for its words at 1280x720."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QDateEdit,
    QLabel,
    QLineEdit,
    QPlainTextEdit,
    QSlider,
    QTabBar,
    QWidget,
)

from trainer.ui.widgets.basics import ElidedLabel
from trainer.ui.widgets.tiles import Tiles

CONTROLS = (
    *(QAbstractButton, QAbstractItemView, QAbstractSpinBox, QComboBox),
    *(QLineEdit, QPlainTextEdit, QSlider, QTabBar, Tiles),
)


def controls_in(widget):
    return [each for each in widget.findChildren(QWidget) if isinstance(each, CONTROLS) and each.isVisible()]


def own_controls(widget):
    """Leaves out Qt's own parts of a control, such as a table's header."""
    return [
        each for each in controls_in(widget) if not any(isinstance(one, CONTROLS) for one in _above(each))
    ]


def name_of(control):
    return control.accessibleName() or (control.text() if isinstance(control, QAbstractButton) else "")


def faults(widget):
    """Each says what is wrong, and where."""
    if isinstance(widget.parentWidget(), QComboBox | QDateEdit):  # Qt's own pop-up goes by its box's name
        return []
    for _ in range(4):  # a change of size climbs the layouts one event at a time
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
    found = []
    for control in own_controls(widget):
        if not name_of(control) and not isinstance(control, QTabBar):
            found.append(f"no name: {_place(control)}")
        if not _takes_tab(control):
            found.append(f"no way in by keyboard: {_place(control)}")
        if not _explains_itself(control):
            found.append(f"no tooltip: {_place(control)}")
    texts = [*widget.findChildren(QLabel), *widget.findChildren(QAbstractButton)]
    return found + [f"cut off: {_place(each)}" for each in texts if each.isVisible() and _is_cut_off(each)]


def _above(widget):
    while (widget := widget.parentWidget()) and not widget.isWindow():
        yield widget


def _takes_tab(control):
    """Of buttons that exclude each other, Tab finds one, and the arrow keys the rest."""
    group = control.group() if isinstance(control, QAbstractButton) else None
    members = group.buttons() if group else [control]
    return any(each.focusPolicy() & Qt.FocusPolicy.TabFocus for each in members)


def _explains_itself(control):
    """A button's or a tab's words may do, and tiles and lists have a tip for each part."""
    if isinstance(control, QTabBar | Tiles | QAbstractItemView):
        return True
    words = control.text() if isinstance(control, QAbstractButton) else ""
    return bool(sum(map(str.isalnum, words)) or control.toolTip() or control.findChildren(QLabel))


def _is_cut_off(widget):
    if isinstance(widget, ElidedLabel) or not widget.text() or widget.toolTip().count(widget.text()):
        return False
    if isinstance(widget, QLabel) and widget.wordWrap():
        return widget.heightForWidth(widget.width()) > widget.height() + 4
    lines = widget.text().replace("&&", "&").split("\n")
    rich = isinstance(widget, QLabel) and widget.textFormat() == Qt.TextFormat.RichText
    return not rich and max(map(widget.fontMetrics().horizontalAdvance, lines)) > widget.width() + 1


def _place(widget):
    owners = [type(each).__name__ for each in _above(widget) if type(each).__module__.startswith("trainer")]
    words = widget.text() if isinstance(widget, QLabel) else name_of(widget)
    where = " in ".join(owners[:3]) or widget.window().windowTitle()
    return f"{type(widget).__name__} {words[:60]!r} in {where}"


def scrolls(window):
    """Whether the page is too large for the window."""
    return window.area.stack.size() != window.area.maximumViewportSize()
