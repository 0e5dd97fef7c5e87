"""The settings that change how everything is drawn: the theme, the deck, and the unit of amounts."""

from PySide6.QtCore import QObject, Signal

from trainer.store.settings import Settings
from trainer.ui import theme
from trainer.wording.units import Unit


class Display(QObject):
    changed = Signal()

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings = settings
        theme.apply(settings.get("theme", "dark"))
        theme.use_deck(settings.get("two-colour deck", False))

    @property
    def unit(self) -> Unit:
        return Unit(in_blinds=self._settings.get("unit", "") == "bb")

    def set_unit(self, in_blinds: bool) -> None:
        self._settings.set("unit", "bb" if in_blinds else "dollars")
        self.changed.emit()

    def set_deck(self, two_colour: bool) -> None:
        self._settings.set("two-colour deck", two_colour)
        theme.use_deck(two_colour)
        self.changed.emit()

    def set_theme(self, name: str) -> None:
        self._settings.set("theme", name)
        theme.apply(name)
        self.changed.emit()
