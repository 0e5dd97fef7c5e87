"""The button that names the profile in use, with all that can be done to profiles under it."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QPushButton

from trainer.ui.notices import Notices
from trainer.ui.profile_session import ProfileSession
from trainer.ui.widgets.basics import describe
from trainer.ui.widgets.dialogs import NameDialog, confirm
from trainer.ui.widgets.profiles.backup_bar import BackupBar

_ABOUT = "Each profile has its own answers, reviews, lessons and plan."
_WIDEST_NAME = 130  # pixels


class ProfileButton(QPushButton):
    def __init__(self, notices: Notices, session: ProfileSession, backup_bar: BackupBar) -> None:
        super().__init__()
        self._notices = notices
        self._backup_bar = backup_bar
        self._session = session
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
        menu.addAction("Back up…", self._backup_bar.back_up)
        menu.addAction("Restore a backup…", self._backup_bar.restore)
        menu.addAction("Export answers as CSV…", self._backup_bar.export)
        menu.addAction("Repair this profile", self._backup_bar.repair)

    def _show_name(self) -> None:
        name = self.fontMetrics().elidedText(self._session.name, Qt.TextElideMode.ElideRight, _WIDEST_NAME)
        self.setText(f"Profile: {name.replace('&', '&&')}  ")

    def _switch(self, name: str) -> None:
        with self._notices.reporting():
            self._session.switch(name)

    def _ask_new(self) -> None:
        session = self._session
        NameDialog(
            "New profile", "", lambda name: session.switch(session.profiles.create(name)), self, _ABOUT
        ).open()

    def _ask_name(self) -> None:
        NameDialog("Rename this profile", self._session.name, self._rename, self, _ABOUT).open()

    def _rename(self, name: str) -> None:
        self._session.switch(self._session.profiles.rename(self._session.name, name))

    def _ask_removal(self) -> None:
        question = f"Remove {self._session.name} from the list? Its files are set aside, not deleted."
        confirm(self, question, "Remove", self._remove)

    def _remove(self) -> None:
        self._session.close()
        with self._notices.reporting():
            kept = self._session.profiles.remove(self._session.name)
            self._session.switch(self._session.profiles.current)
            self._notices.notify(f"The profile was removed. Its files are kept in {kept}")
