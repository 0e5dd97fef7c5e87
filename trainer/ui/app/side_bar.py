"""The window's side bar: the pages, Open, and the display settings."""

from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QButtonGroup, QFrame, QLabel, QPushButton, QSizePolicy

from trainer.ui import theme
from trainer.ui.display import Display
from trainer.ui.navigation import Navigator
from trainer.ui.widgets.basics import Segmented, button, column, describe, label, row
from trainer.ui.widgets.icons import icon

WIDTH = 176
PAGES = {
    "today": "Your plan for today",
    "drill": "Answer questions, and see why",
    "table": "Play a night at a full table, with a coach",
    "explore": "See how the solver plays every hand",
    "build": "Set up a spot of your own, and solve it",
    "hands": "Review hands that you have played",
    "learn": "Short lessons, and the glossary",
    "progress": "Your scores and your leaks",
    "trip": "Log your real sessions",
}


def _entry(name: str, text: str, tip: str, keys: str) -> QPushButton:
    shortcut = QKeySequence(keys)
    entry = button(f"  {text}", role="nav")
    entry.setShortcut(shortcut)
    entry.setIconSize(QSize(18, 18))
    entry.setObjectName(name)
    return describe(entry, text, f"{tip} ({shortcut.toString(QKeySequence.SequenceFormat.NativeText)})")


class SideBar(QFrame):
    grows = True

    def __init__(self, display: Display, navigator: Navigator) -> None:
        super().__init__()
        self._display, self._navigator = display, navigator
        self.setProperty("role", "side")
        self.setAccessibleName("Side bar")
        self.entries = {
            name: _entry(name, name.capitalize(), PAGES[name], f"Ctrl+{number}")
            for number, name in enumerate(PAGES, 1)
        }
        group = QButtonGroup(self)
        for name, entry in self.entries.items():
            entry.setCheckable(True)
            entry.clicked.connect(partial(self._go, name))
            group.addButton(entry)
        self.open_button = _entry(
            "open", "Open…", "Open a spot, a range, solver settings or hand histories", "Ctrl+O"
        )
        self.open_button.clicked.connect(lambda: navigator.ask_for_files())
        self.unit = Segmented({False: "$", True: "BB"}, "Show money in")
        describe(self.unit.buttons[False], "Dollars", "Show amounts in dollars")
        describe(self.unit.buttons[True], "Big blinds", "Show amounts in big blinds")
        self.unit.chosen.connect(display.set_unit)
        self.look = Segmented({"dark": "Dark", "light": "Light"}, "Theme")
        for name, choice in self.look.buttons.items():
            describe(choice, f"{name.capitalize()} theme", f"Use the {name} theme")
        self.look.chosen.connect(display.set_theme)
        self.deck = Segmented({True: "2-colour", False: "4-colour"}, "Deck")
        describe(self.deck.buttons[True], "Two-colour deck", "Red and black suits, as casinos use")
        describe(self.deck.buttons[False], "Four-colour deck", "A colour for each suit")
        self.deck.chosen.connect(display.set_deck)
        self._lay_out()
        self._redraw()
        display.changed.connect(self._redraw)
        theme.events().changed.connect(self._redraw)

    def _lay_out(self) -> None:
        logo, name = QLabel(), label("Bluffcatcher", "heading")
        logo.setPixmap(icon("bluffcatcher", pixels=84).pixmap(28, 28))
        brand = row(logo, (name, 1))
        brand.setContentsMargins(6, 8, 0, 16)
        for choice in (self.unit, self.deck, self.look):
            choice.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        foot = column(self.open_button, self.unit, self.deck, self.look, spacing=6)
        self.setLayout(column(brand, *self.entries.values(), None, foot, spacing=3, margin=10))

    def _go(self, name: str, *_: object) -> None:
        self._navigator.go(name)

    def _redraw(self) -> None:
        palette = theme.colors()
        self.setFixedWidth(theme.zoomed(WIDTH))
        for entry in (*self.entries.values(), self.open_button):
            entry.setIcon(icon(entry.objectName(), palette.muted, palette.accent))
        self.unit.set_value(self._display.unit.in_blinds)
        self.deck.set_value(theme.events().two_colour)
        self.look.set_value(palette.name)
