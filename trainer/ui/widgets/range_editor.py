"""A range as a painted grid and as text, each following the other."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import QPoint, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QTextCursor, QTextOption
from PySide6.QtWidgets import QApplication, QMenu, QPlainTextEdit, QWidget

from trainer.formats.range_text import format_gto_plus, format_pio, format_range, parse_range, range_notes
from trainer.poker.cards import COMBO_COUNT, Card
from trainer.poker.errors import InputError
from trainer.poker.ranges import Range
from trainer.ui import theme
from trainer.ui.notices import error_text
from trainer.ui.widgets.basics import button, column, describe, label, row
from trainer.ui.widgets.message import Message
from trainer.ui.widgets.range_painter import RangePainter

DIALECTS = {"as text": format_range, "for PioSOLVER": format_pio, "for GTO+": format_gto_plus}


class RangeEditor(QWidget):
    """The text is what counts. Text that cannot be read stays as it was typed, with the reason under it."""

    changed = Signal()

    def __init__(self, name: str = "Range", *, remarks: bool = True) -> None:
        """Without `remarks`, the owner shows the faults and the `note`."""
        super().__init__()
        self._remarks = remarks
        self.painter = RangePainter(name)
        self.range: Range | None = self.painter.range
        self._board: tuple[Card, ...] = ()
        self._problem, self._note = "", ""
        self.box = QPlainTextEdit(tabChangesFocus=True, placeholderText="Type or paste: 22+, ATs+, KQo:0.5")
        self.box.setFont(theme.font(12))
        self.box.setFixedHeight(2 * self.box.fontMetrics().lineSpacing() + 12)
        self.box.document().setDocumentMargin(2)
        self.box.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.box.setWordWrapMode(QTextOption.WrapMode.WrapAnywhere)
        describe(self.box, f"{name} as text", "Type a range, or paste one from another solver")
        self.count, self.message = label(role="caption"), Message()
        self.copy_button = button("Copy", role="quiet", tip="Copy the range, for this or another program")
        self.copy_menu = menu = QMenu(self)
        for dialect, write in DIALECTS.items():
            menu.addAction(f"Copy {dialect}").triggered.connect(partial(self._copy, write))
        self.copy_button.clicked.connect(lambda: menu.popup(self.copy_button.mapToGlobal(QPoint(0, 28))))
        self.header = row(None, self.count, self.copy_button, spacing=6)  # an owner may add a title
        self.setLayout(column(self.header, (self.painter, 1), self.box, self.message, spacing=5))
        self.box.textChanged.connect(self._read)
        self.painter.painted.connect(self._write)
        self._redraw()

    @property
    def text(self) -> str:
        return self.box.toPlainText()

    @property
    def note(self) -> str:
        """How the text was read, where tools disagree."""
        return "" if self._problem else self._note

    def set_text(self, text: str) -> None:
        self.box.setPlainText(text)

    def set_range(self, hands: Range) -> None:
        self.set_text(format_range(hands))

    def set_board(self, cards: Iterable[Card]) -> None:
        self._board = tuple(cards)
        self.painter.set_board(self._board)
        self._redraw()

    def show_error(self, text: str) -> None:
        """Marks a fault that only the owner can see, such as an empty range. No text takes the mark away."""
        problem = self._problem or text
        if self._remarks:
            self.message.tell(problem or self._note, "bad" if problem else "caption")
        theme.set_flag(self.box, "invalid", bool(problem))

    def _read(self) -> None:
        try:
            self.range = parse_range(self.text)
            self._problem, self._note = "", ". ".join(range_notes(self.text))
            self.painter.set_range(self.range)
        except InputError as error:
            self.range, self._problem = None, error_text(error)
        self._redraw()
        self.changed.emit()

    def _write(self, hands: Range) -> None:
        with QSignalBlocker(self.box):
            cursor = self.box.textCursor()  # through a cursor, so that Undo brings the typed text back
            cursor.select(QTextCursor.SelectionType.Document)
            cursor.insertText(format_range(hands))
            self.box.moveCursor(QTextCursor.MoveOperation.Start)
        self.range, self._problem, self._note = hands, "", ""
        self._redraw()
        self.changed.emit()

    def _redraw(self) -> None:
        hands = self.painter.range
        live = round(hands.without(self._board).size, 1)
        self.count.setText("" if self.range is None else f"{live:g} combos · {hands.size / COMBO_COUNT:.0%}")
        describe(
            self.count, "", "The combos that the board leaves, and the range's share of all starting hands"
        )
        self.copy_button.setEnabled(bool(self.range))
        self.show_error("")

    def _copy(self, write: Callable[[Range], str], *_: object) -> None:
        QApplication.clipboard().setText(write(self.painter.range))
