"""The user's named drills."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import Signal, SignalInstance
from PySide6.QtWidgets import QLineEdit, QListWidget

from trainer.poker.errors import InputError
from trainer.study.drill.spec import DrillSpec
from trainer.ui.notices import Notices
from trainer.ui.pages.drill.runner import journal_of
from trainer.ui.profile_session import ProfileSession
from trainer.ui.widgets.basics import Panel, button, describe, label, row

LONGEST_NAME = 60


class SavedDrills(Panel):
    picked = Signal(object)  # a DrillSpec, to show in the forms
    started = Signal(object)

    def __init__(self, notices: Notices, session: ProfileSession, current: Callable[[], DrillSpec]) -> None:
        super().__init__("Saved drills")
        self._notices, self._session = notices, session
        self._current = current
        self.names = describe(
            QListWidget(), "Saved drills", "Click to see a drill’s settings; Enter starts it"
        )
        self.name = describe(
            QLineEdit(placeholderText="Name this drill", maxLength=LONGEST_NAME),
            "Drill name",
            "Enter saves the settings under this name",
        )
        self.save_button = button("Save", self.save, tip="Keep these settings under this name")
        self.start_button = button("Start", self._start, tip="Start the selected drill")
        self.delete_button = button("Delete", self._delete, role="danger", tip="Forget the selected drill")
        self._empty = label(
            "Nothing yet. Set up a drill, give it a name, and it will wait for you here.", "muted", wrap=True
        )
        self.body.addLayout(row((self.name, 1), self.save_button))
        self.body.addWidget(self._empty)
        self.body.addWidget(self.names, 100)
        self.body.addStretch(1)
        self.body.addLayout(row(self.start_button, self.delete_button))
        self.name.returnPressed.connect(self.save)
        self.names.itemSelectionChanged.connect(self._pick)
        self.names.itemActivated.connect(self._start)

    def refresh(self) -> None:
        self.names.clear()
        with self._notices.reporting():
            self.names.addItems(journal_of(self._session).drill_names())
        self._empty.setVisible(not self.names.count())
        for part in (self.names, self.start_button, self.delete_button):
            part.setVisible(bool(self.names.count()))
        self._pick()

    def save(self) -> None:
        name = " ".join(self.name.text().split())
        with self._notices.reporting():
            if not name:
                self.name.setFocus()
                raise InputError("give the drill a name first.")
            journal_of(self._session).save_drill(replace(self._current(), name=name))
            self.name.clear()
            self.refresh()
            self._notices.notify(f"Saved the drill “{name}”.", "good")

    def _selected(self) -> str:
        return next((item.text() for item in self.names.selectedItems()), "")

    def _pick(self) -> None:
        name = self._selected()
        self.start_button.setEnabled(bool(name))
        self.delete_button.setEnabled(bool(name))
        if name:
            self._send(self.picked)

    def _start(self) -> None:
        self._send(self.started)

    def _send(self, signal: SignalInstance) -> None:
        with self._notices.reporting():
            signal.emit(journal_of(self._session).saved_drill(self._selected()))

    def _delete(self) -> None:
        with self._notices.reporting():
            journal_of(self._session).delete_drill(self._selected())
        self.refresh()
