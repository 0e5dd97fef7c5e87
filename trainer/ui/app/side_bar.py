"""The window's side bar: the pages, Open, and the two display settings."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QButtonGroup, QFrame, QLabel, QPushButton, QSizePolicy

from trainer.ui import theme
from trainer.ui.context import Context
from trainer.ui.widgets.basics import Segmented, button, column, describe, label, row
from trainer.ui.widgets.icons import icon

WIDTH = 176
PAGES = {
    "today": "Your plan for today",
    "drill": "Answer questions, and see why",
    "explore": "See how the solver plays every hand",
    "build": "Set up a spot of your own, and solve it",
    "hands": "Review hands that you have played",
    "learn": "Short lessons, and the glossary",
    "progress": "Your scores and your leaks",
}


def _entry(name: str, text: str, tip: str, keys: str) -> QPushButton:
    shortcut = QKeySequence(keys)
    entry = button(f"  {text}", role="nav")
    entry.setShortcut(shortcut)
    entry.setIconSize(QSize(18, 18))
    entry.setObjectName(name)
    return describe(entry, text, f"{tip} ({shortcut.toString(QKeySequence.SequenceFormat.NativeText)})")


class SideBar(QFrame):
    open_asked = Signal()

    def __init__(self, context: Context, pages: Sequence[str]) -> None:
        super().__init__()
        self._context = context
        self.setProperty("role", "side")
        self.setAccessibleName("Side bar")
        self.setFixedWidth(WIDTH)
        self.entries = {
            name: _entry(name, name.capitalize(), PAGES[name], f"Ctrl+{number}")
            for number, name in enumerate(pages, 1)
        }
        group = QButtonGroup(self)
        for name, entry in self.entries.items():
            entry.setCheckable(True)
            entry.clicked.connect(partial(self._go, name))
            group.addButton(entry)
        self.open_button = _entry(
            "open", "Open…", "Open a spot, a range, solver settings or hand histories", "Ctrl+O"
        )
        self.open_button.clicked.connect(self.open_asked)
        self.unit = Segmented({"dollars": "$", "bb": "BB"}, "Show money in")
        describe(self.unit.buttons["dollars"], "Dollars", "Show amounts in dollars")
        describe(self.unit.buttons["bb"], "Big blinds", "Show amounts in big blinds")
        self.unit.chosen.connect(context.set_unit)
        self.look = Segmented({"dark": "Dark", "light": "Light"}, "Theme")
        for name, choice in self.look.buttons.items():
            describe(choice, f"{name.capitalize()} theme", f"Use the {name} theme")
        self.look.chosen.connect(context.set_theme)
        self._lay_out()
        self._redraw()
        context.display_changed.connect(self._redraw)

    def _lay_out(self) -> None:
        logo, name = QLabel(), label("Bluffcatcher", "heading")
        logo.setPixmap(icon("bluffcatcher", pixels=84).pixmap(28, 28))
        brand = row(logo, (name, 1))
        brand.setContentsMargins(6, 8, 0, 16)
        for choice in (self.unit, self.look):
            choice.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        foot = column(self.open_button, self.unit, self.look, spacing=6)
        self.setLayout(column(brand, *self.entries.values(), None, foot, spacing=3, margin=10))

    def _go(self, name: str, *_: object) -> None:
        self._context.go(name)

    def _redraw(self) -> None:
        palette = theme.colors()
        for entry in (*self.entries.values(), self.open_button):
            entry.setIcon(icon(entry.objectName(), palette.muted, palette.accent))
        self.unit.set_value("bb" if self._context.unit.in_blinds else "dollars")
        self.look.set_value(palette.name)
