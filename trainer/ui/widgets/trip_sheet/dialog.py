"""Shows the trip sheet, and prints or saves it."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from PySide6.QtCore import QLocale, QRectF, Qt
from PySide6.QtGui import QPageSize, QPainter, QPaintEvent, QPixmap
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QComboBox, QFileDialog, QWidget

from trainer.store.files import write_atomically
from trainer.store.overview import load_standing
from trainer.store.playbooks import UserPlaybook
from trainer.store.preflop import UserGames
from trainer.study.attempt import local_now
from trainer.study.progress.sheet import Sheet, sheet_for
from trainer.ui.notices import Notices
from trainer.ui.profile_session import ProfileSession
from trainer.ui.widgets.basics import Segmented, button, column, describe, label, row, scrolling
from trainer.ui.widgets.dialogs import Dialog, told_in
from trainer.ui.widgets.trip_sheet.drawing import HEIGHT, WIDTH, paint_part, parts_of, pdf_of, print_sheet
from trainer.ui.widgets.turns import Turns

_PAPERS = {QPageSize.PageSizeId.A4: "A4", QPageSize.PageSizeId.Letter: "Letter"}
_SCALE, _MARGIN = 0.52, 26


def open_sheet(notices: Notices, session: ProfileSession, parent: QWidget) -> None:
    with notices.reporting():
        profile = session.profile
        strategy, leaks = UserPlaybook(profile).strategy(), load_standing(profile, local_now()).leaks
        sheets = [sheet_for(profile.name, game, strategy, leaks) for game in UserGames(profile).games()]
        SheetDialog(parent, sheets).open()


class Preview(QWidget):
    """Draws the sheet into a picture a part at a time, and after that only shows the picture."""

    def __init__(self, sheet: Sheet) -> None:
        super().__init__()
        self.setFixedSize(round(WIDTH * _SCALE) + 2 * _MARGIN, round(HEIGHT * _SCALE) + 2 * _MARGIN)
        self.setAccessibleName("The trip sheet")
        self._turns = Turns(self)
        self.show_sheet(sheet)

    @property
    def drawn(self) -> bool:
        return not self._turns.active

    def show_sheet(self, sheet: Sheet) -> None:
        self.sheet = sheet
        self._picture = QPixmap(self.size() * self.devicePixelRatioF())
        self._picture.setDevicePixelRatio(self.devicePixelRatioF())
        self._picture.fill(Qt.GlobalColor.white)
        self._turns.run(self._draw())

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._picture.devicePixelRatio() != self.devicePixelRatioF():  # it has moved to another screen
            self.show_sheet(self.sheet)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._picture)

    def _draw(self) -> Iterator[None]:
        for part in parts_of(self.sheet):
            yield
            with QPainter(self._picture) as painter:
                paint_part(painter, QRectF(_MARGIN, _MARGIN, WIDTH * _SCALE, HEIGHT * _SCALE), part)
            self.update()


class SheetDialog(Dialog):
    def __init__(self, parent: QWidget, sheets: Sequence[Sheet]) -> None:
        super().__init__("Trip sheet", parent)
        self._sheets = sheets
        self.game = describe(QComboBox(), "Game", "The game whose charts and sizes go on the sheet")
        self.game.addItems([sheet.game for sheet in sheets])
        self.game.currentIndexChanged.connect(self._choose_game)
        self.paper = Segmented(_PAPERS, "Paper")
        if QLocale().measurementSystem() == QLocale.MeasurementSystem.ImperialUSSystem:
            self.paper.set_value(QPageSize.PageSizeId.Letter)
        self.preview = Preview(self._sheets[0])
        self.save = button("Save as PDF…", self._save, role="primary", tip="Write the page to a PDF file")
        self.print = button("Print…", self._print, tip="Send the page to a printer")
        self.save.setDefault(True)
        top = row(
            label("Trip sheet", "heading"),
            None,
            self.game,
            self.paper,
            self.print,
            self.save,
            button("Close", self.reject),
        )
        self.setLayout(column(top, self.message, (scrolling(self.preview), 1), margin=14))
        self.resize(self.preview.width() + 42, parent.window().height() - 50)

    def _choose_game(self, index: int) -> None:
        self.preview.show_sheet(self._sheets[index])

    def _save(self) -> None:
        offered = str(Path.home() / "trip-sheet.pdf")
        chosen, _ = QFileDialog.getSaveFileName(self, "Save the trip sheet", offered, "PDF files (*.pdf)")
        if not chosen:
            return
        with told_in(self.message):
            write_atomically(Path(chosen), pdf_of(self.preview.sheet, QPageSize(self.paper.value)))
            self.message.tell(f"Saved to {chosen}", "good")

    def _print(self) -> None:
        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        printer.setPageSize(self.paper.value)
        if QPrintDialog(printer, self).exec():
            with told_in(self.message):
                print_sheet(self.preview.sheet, printer)
