"""Naming, saving, copying and deleting one's own spots."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QListWidget, QWidget

from trainer.poker.cards import cards_text
from trainer.poker.errors import InputError
from trainer.poker.spot import Spot
from trainer.store.saved_spots import SavedSpots
from trainer.ui.display import Display
from trainer.ui.notices import Notices
from trainer.ui.profile_session import ProfileSession
from trainer.ui.widgets.basics import EmptyState, button, column, describe, label, row
from trainer.ui.widgets.dialogs import Dialog, NameDialog, confirm, told_in


class SavedSpotsBar(QWidget):
    """`current` gives the spot in the form, or raises its first fault."""

    opened = Signal(object, str)  # the Spot, and its name

    def __init__(
        self, display: Display, notices: Notices, session: ProfileSession, current: Callable[[], Spot]
    ) -> None:
        super().__init__()
        self._display, self._notices, self._session = display, notices, session
        self._current, self._name = current, ""
        self.list_button = button(
            "My spots…", self.show_list, role="quiet", tip="Open, copy or delete a saved spot"
        )
        self.save_button = button(
            "Add to My spots…", self.ask_name, role="quiet", tip="Keep this spot in the program, under a name"
        )
        self.setLayout(row(self.list_button, self.save_button))

    def show_list(self) -> "SpotsDialog":
        dialog = SpotsDialog(self._display, self._session, self)
        dialog.opened.connect(self._open)
        dialog.open()
        return dialog

    def ask_name(self) -> NameDialog | None:
        try:
            spot = self._current()
        except InputError as error:
            self._notices.show_error(error)
            return None
        name = self._name or cards_text(spot.board)
        dialog = NameDialog("Save the spot as", name, lambda typed: self._save(typed, spot), self)
        replace = button(
            "Replace", lambda: self._replace(dialog, spot), role="danger", tip="Save over that spot"
        )
        dialog.buttons.insertWidget(0, replace)
        dialog.box.textChanged.connect(lambda typed: replace.setVisible(self._taken(typed)))
        replace.setVisible(self._taken(name))
        dialog.open()
        return dialog

    def _taken(self, name: str) -> bool:
        try:
            return SavedSpots(self._session.profile).find(name) is not None
        except InputError:
            return False  # saving says what is wrong with the profile

    def _replace(self, dialog: NameDialog, spot: Spot) -> None:
        with told_in(dialog.message):
            self._save(dialog.box.text(), spot, overwrite=True)
            dialog.accept()

    def _save(self, name: str, spot: Spot, overwrite: bool = False) -> None:
        self._name = SavedSpots(self._session.profile).save(name, spot, overwrite=overwrite)
        self._notices.notify(f"Saved {self._name} in My spots", "good")

    def _open(self, spot: Spot, name: str) -> None:
        self._name = name
        self.opened.emit(spot, name)


class SpotsDialog(Dialog):
    opened = Signal(object, str)

    def __init__(self, display: Display, session: ProfileSession, parent: QWidget | None = None) -> None:
        super().__init__("My spots", parent)
        self._display, self._session = display, session
        self.list = describe(QListWidget(), "Saved spots")
        self.empty = EmptyState(
            "No saved spots yet", "Set up a spot in Build, and press Add to My spots to keep it here."
        )
        self.about = label(role="muted")
        self.open_button = button("Open", self._open, role="primary", tip="Put this spot in the form")
        self.open_button.setDefault(True)
        self.rename_button = button("Rename…", self.ask_name, tip="Give this spot another name")
        self.copy_button = button("Copy", self._copy, tip="Make a second spot like this one")
        self.delete_button = button("Delete", self._ask_delete, role="danger", tip="Delete this spot")
        close = button("Close", self.reject, tip="Leave the form as it is")
        buttons = row(self.rename_button, self.copy_button, self.delete_button, None, close, self.open_button)
        parts = (
            label("My spots", "heading"),
            (self.list, 1),
            (self.empty, 1),
            self.about,
            self.message,
            buttons,
        )
        self.setLayout(column(*parts, spacing=10, margin=18))
        self.resize(560, 420)
        self.list.currentRowChanged.connect(self._describe)
        self.list.itemDoubleClicked.connect(self._open)
        self._show([])
        with told_in(self.message):
            self._show(self._spots.names())

    def ask_name(self) -> NameDialog:
        old = self._name
        dialog = NameDialog(
            "Rename the spot", old, lambda new: self._changed(self._spots.rename(old, new)), self
        )
        dialog.open()
        return dialog

    @property
    def _spots(self) -> SavedSpots:
        return SavedSpots(self._session.profile)

    @property
    def _name(self) -> str:
        return self.list.currentItem().text()

    def _show(self, names: list[str], chosen: str = "") -> None:
        self.list.clear()
        self.list.addItems(names)
        self.list.setCurrentRow(names.index(chosen) if chosen in names else 0)
        self.list.setVisible(bool(names))
        self.empty.setVisible(not names)
        for each in (self.open_button, self.rename_button, self.copy_button, self.delete_button):
            each.setEnabled(bool(names))

    def _describe(self, number: int) -> None:
        self.about.clear()
        if number >= 0:
            with told_in(self.message):
                spot = self._spots.load(self._name)
                pot, stack = map(self._display.unit.at(spot.big_blind).text, (spot.pot, spot.stack))
                self.about.setText(f"{cards_text(spot.board)} · pot {pot} · stack {stack}")

    def _changed(self, chosen: str = "") -> None:
        self._show(self._spots.names(), chosen)

    def _open(self) -> None:
        with told_in(self.message):
            self.opened.emit(self._spots.load(self._name), self._name)
            self.accept()

    def _copy(self) -> None:
        with told_in(self.message):
            self._changed(self._spots.copy(self._name))

    def _ask_delete(self) -> None:
        confirm(self, f"Delete the spot {self._name}?", "Delete", self._delete)

    def _delete(self) -> None:
        with told_in(self.message):
            self._spots.delete(self._name)
            self._changed()
