"""The button that names the profile in use, with all that can be done to profiles under it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QLineEdit, QMenu, QMessageBox, QPushButton, QWidget

from trainer.poker.errors import InputError
from trainer.store.profiles import LONGEST_NAME
from trainer.ui.context import Context, error_text
from trainer.ui.widgets.basics import button, column, describe, label, row
from trainer.ui.widgets.message import Message
from trainer.ui.widgets.profiles.chores import Chores

_WIDEST_NAME = 130  # pixels


class NameDialog(QDialog):
    """Stays open, with the reason, for as long as `use` refuses the name."""

    def __init__(self, parent: QWidget, title: str, name: str, use: Callable[[str], None]) -> None:
        super().__init__(parent)
        self._use = use
        self.field = describe(QLineEdit(name), "Profile name", f"Up to {LONGEST_NAME} characters")
        self.problem = Message()
        self.field.selectAll()
        self.save = button("Save", self._save, role="primary")
        self.save.setDefault(True)
        about = label("Each profile has its own answers, reviews, lessons and plan.", "muted")
        buttons = row(None, button("Cancel", self.reject), self.save)
        self.setLayout(column(label(title, "heading"), about, self.field, self.problem, buttons, margin=18))
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

    def _save(self) -> None:
        try:
            self._use(self.field.text())
        except InputError as error:
            self.problem.tell(error_text(error))
        else:
            self.accept()


class ProfileButton(QPushButton):
    def __init__(self, context: Context, chores: Chores) -> None:
        super().__init__()
        self._context, self._chores = context, chores
        self._session = context.profiles
        self.choices = QMenu(self)
        self.choices.aboutToShow.connect(self.fill)
        self.setMenu(self.choices)
        describe(self, "Profile", "Switch profile, back up, restore or export")
        self._session.switched.connect(self._show_name)
        self._show_name()

    def fill(self) -> None:
        menu, names = self.choices, self._session.profiles.names()
        menu.clear()
        for name in names:
            entry = menu.addAction(name.replace("&", "&&"), partial(self._switch, name))
            entry.setCheckable(True)
            entry.setChecked(name == self._session.name)
        menu.addSeparator()
        menu.addAction("New profile…", self._ask_new)
        menu.addAction("Rename this profile…", self._ask_name)
        menu.addAction("Remove this profile…", self._ask_removal).setEnabled(len(names) > 1)
        menu.addSeparator()
        menu.addAction("Back up…", self._chores.back_up)
        menu.addAction("Restore a backup…", self._chores.restore)
        menu.addAction("Export answers as CSV…", self._chores.export)
        menu.addAction("Repair this profile", self._chores.repair)

    def _show_name(self) -> None:
        name = self.fontMetrics().elidedText(self._session.name, Qt.TextElideMode.ElideRight, _WIDEST_NAME)
        self.setText(f"Profile: {name.replace('&', '&&')}  ")

    def _switch(self, name: str) -> None:
        try:
            self._session.switch(name)
        except InputError as error:
            self._context.show_error(error)

    def _ask_new(self) -> None:
        session = self._session
        NameDialog(self, "New profile", "", lambda name: session.switch(session.profiles.create(name))).open()

    def _ask_name(self) -> None:
        NameDialog(self, "Rename this profile", self._session.name, self._rename).open()

    def _rename(self, name: str) -> None:
        self._session.switch(self._session.profiles.rename(self._session.name, name))

    def _ask_removal(self) -> None:
        box = QMessageBox(self, textFormat=Qt.TextFormat.PlainText)
        box.setWindowTitle("Remove this profile")
        box.setText(f"Remove {self._session.name} from the list? Its files are set aside, not deleted.")
        box.addButton("Remove", QMessageBox.ButtonRole.DestructiveRole).clicked.connect(self._remove)
        box.setDefaultButton(box.addButton(QMessageBox.StandardButton.Cancel))
        box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        box.open()

    def _remove(self) -> None:
        self._session.close()
        try:
            kept = self._session.profiles.remove(self._session.name)
            self._session.switch(self._session.profiles.current)
        except InputError as error:
            self._context.show_error(error)
        else:
            self._context.notify(f"The profile was removed. Its files are kept in {kept}")
