"""Every past answer, newest first, beside the one that is open."""

from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, Qt, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QCheckBox, QHeaderView, QTableView, QWidget

from trainer.poker.errors import InputError
from trainer.study.answer import Answer
from trainer.study.attempt import AttemptKind
from trainer.study.progress.attempt_words import HEADINGS, cells
from trainer.ui import theme
from trainer.ui.display import Display
from trainer.ui.navigation import Navigator
from trainer.ui.pages.progress.attempt_view import AttemptView
from trainer.ui.profile_session import ProfileSession
from trainer.ui.widgets.bar_table import Index
from trainer.ui.widgets.basics import column, describe, plain_tip, row

PAGE_ROWS = 200
_WIDTHS = (106, 56, 150, 72, 82, 58)
_TOP = QModelIndex()


class AnswerTable(QAbstractTableModel):
    """Reads more rows as the user scrolls."""

    failed = Signal(object)

    def __init__(self, session: ProfileSession, parent: QWidget) -> None:
        super().__init__(parent)
        self.answers: list[Answer] = []
        self._session, self._more = session, False
        self._kind, self._mistakes_only = AttemptKind.EQUILIBRIUM, False

    def select(self, kind: AttemptKind, mistakes_only: bool) -> None:
        self.beginResetModel()
        self._kind, self._mistakes_only, self.answers = kind, mistakes_only, []
        self.answers = self._next_rows()
        self.endResetModel()

    def rowCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self.answers)

    def columnCount(self, parent: Index = _TOP) -> int:
        return len(HEADINGS)

    def canFetchMore(self, parent: Index) -> bool:
        return self._more

    def fetchMore(self, parent: Index) -> None:
        if found := self._next_rows():
            self.beginInsertRows(_TOP, len(self.answers), len(self.answers) + len(found) - 1)
            self.answers += found
            self.endInsertRows()

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        shown = orientation == Qt.Orientation.Horizontal and role == Qt.ItemDataRole.DisplayRole
        return HEADINGS[section] if shown else None

    def data(self, index: Index, role: int = 0) -> Any:
        answer = self.answers[index.row()]
        if role == Qt.ItemDataRole.DisplayRole:
            return cells(answer)[index.column()]
        if role == Qt.ItemDataRole.ToolTipRole:
            return plain_tip(cells(answer)[index.column()])
        if role == Qt.ItemDataRole.ForegroundRole and HEADINGS[index.column()] == "Grade":
            return theme.grade_color("correct" if answer.correct else answer.grade)
        return None

    def _next_rows(self) -> list[Answer]:
        try:
            found = self._session.profile.answers(
                self._kind, limit=PAGE_ROWS, offset=len(self.answers), mistakes_only=self._mistakes_only
            )
        except InputError as error:
            found = []
            self.failed.emit(error)
        self._more = len(found) == PAGE_ROWS
        return found


class History(QWidget):
    failed = Signal(object)

    def __init__(self, display: Display, navigator: Navigator, session: ProfileSession) -> None:
        super().__init__()
        self._session, self._kind = session, AttemptKind.EQUILIBRIUM
        self._stale = True
        self.model, self.view = AnswerTable(self._session, self), AttemptView(display, navigator)
        self.mistakes = describe(
            QCheckBox("Wrong answers only"), "Wrong answers only", "Hide the correct ones"
        )
        self.table = describe(QTableView(showGrid=False, wordWrap=False), "Past answers")
        self._set_up_table()
        layout = row((column(self.mistakes, (self.table, 1), spacing=10), 7), (self.view, 5), spacing=12)
        layout.setContentsMargins(0, 12, 0, 0)
        self.setLayout(layout)
        self.mistakes.toggled.connect(self._reload)
        self.model.failed.connect(self.failed)

    def show_kind(self, kind: AttemptKind) -> None:
        self._kind, self._stale = kind, True
        if self.isVisible():
            self._reload()

    def showEvent(self, event: QShowEvent) -> None:
        if self._stale:
            self._reload()

    def _set_up_table(self) -> None:
        table, header = self.table, self.table.horizontalHeader()
        table.setModel(self.model)
        table.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        table.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        table.setTabKeyNavigation(False)
        table.verticalHeader().hide()
        table.selectionModel().currentRowChanged.connect(self._open)
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        header.setHighlightSections(False)
        for number, width in enumerate(_WIDTHS):
            header.resizeSection(number, width)
        header.setSectionResizeMode(HEADINGS.index("Question"), QHeaderView.ResizeMode.Stretch)

    def _reload(self) -> None:
        """The answer that was open stays open, as when the user comes back from exploring it."""
        self._stale, was_open = False, self.view.attempt
        self.model.select(self._kind, self.mistakes.isChecked())
        self.view.show_attempt(None)
        ids = [answer.id for answer in self.model.answers]
        self.table.selectRow(ids.index(was_open.id) if was_open and was_open.id in ids else 0)

    def _open(self, index: QModelIndex) -> None:
        try:
            if index.isValid():
                self.view.show_attempt(self._session.profile.attempt(self.model.answers[index.row()].id))
        except InputError as error:
            self.failed.emit(error)
