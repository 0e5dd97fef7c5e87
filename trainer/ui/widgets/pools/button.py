"""Names the pool that grades, and opens the choice."""

from contextlib import suppress

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QPushButton

from trainer.poker.errors import InputError
from trainer.ui.compiling import Compiler
from trainer.ui.profile_session import ProfileSession
from trainer.ui.tasks import Tasks
from trainer.ui.widgets.basics import describe
from trainer.wording.pools import pool_title

_WIDEST = 130  # pixels of a pool's name


class PoolButton(QPushButton):
    def __init__(self, session: ProfileSession, tasks: Tasks, compiler: Compiler) -> None:
        super().__init__()
        self._session, self._tasks, self._compiler = session, tasks, compiler
        describe(self, "", "Choose the kind of table that you are graded against, or fit one to your hands")
        self.clicked.connect(self.ask)
        session.pool_changed.connect(self._name)
        session.switched.connect(self._name)
        self._name()

    def ask(self) -> QDialog:
        from trainer.ui.widgets.pools.dialog import PoolsDialog  # late, since it loads the readers of hands

        dialog = PoolsDialog(self._session, self._tasks, self._compiler, self)
        dialog.open()
        return dialog

    def _name(self) -> None:
        name = "choose…"
        with suppress(InputError):  # the dialog says what is wrong
            name = pool_title(self._session.pool.name)
        name = self.fontMetrics().elidedText(name, Qt.TextElideMode.ElideRight, _WIDEST)
        self.setText(f"Players: {name}".replace("&", "&&"))
