"""Looking through the preflop charts, and painting one's own copy."""

from functools import partial

from PySide6.QtWidgets import QCheckBox, QLineEdit, QSpinBox, QWidget

from trainer.formats.range_text import format_range, parse_range
from trainer.poker.actions import Move
from trainer.poker.seats import Seat
from trainer.store.preflop import UserCharts
from trainer.strategies.preflop.charts import (
    ORIGINS,
    Chart,
    ChartBook,
    ChartKey,
    Facing,
    Style,
    shipped_charts,
)
from trainer.ui.pages.build.chart_cells import chart_cells, chart_colors
from trainer.ui.pages.build.chart_chooser import ChartChooser
from trainer.ui.pages.build.chart_worths import WorthChooser
from trainer.ui.profile_session import ProfileSession
from trainer.ui.widgets.basics import button, column, describe, fill_button, label, row
from trainer.ui.widgets.dialogs import Dialog, confirm, told_in
from trainer.ui.widgets.hand_grid import HandGrid

_MOVES = (Move.RAISE, Move.CALL, Move.FOLD)
_SCOPE = "Your copy is used in Build, drills and reviews, but not in the solved library."
_ABOUT = {
    Style.LIVE: "Each figure is what the hand makes at $1/$2 if it plays, in dollars, against this model.",
    Style.ONLINE: "What both players play online, at 100 big blinds.",
    Style.POOL: "What we expect of a typical live opponent. Do not copy it.",
}


class ChartsDialog(Dialog):
    """Each stroke is saved to the profile as it ends."""

    def __init__(
        self, session: ProfileSession, key: ChartKey | None = None, parent: QWidget | None = None
    ) -> None:
        super().__init__("Preflop charts", parent)
        self._session = session
        self._book, self._brush = shipped_charts(), Move.RAISE
        self.chooser = ChartChooser(key or ChartKey(Style.LIVE, Facing.UNOPENED, Seat.BTN))
        self.worths, self._origin = WorthChooser(), label(role="caption", wrap=True)
        self.playbook_button = button(
            "Playbook…", role="quiet", tip="See the rest of the plan, and price your charts"
        )
        self.title, self.about = label(role="heading"), label(role="muted", wrap=True)
        self._help = label("Pick a move under the grid, then click or drag over hands.", "muted", wrap=True)
        self.grid = HandGrid("Chart")
        self.brushes = {move: button("", partial(self._take_brush, move)) for move in _MOVES}
        self.editing = describe(
            QCheckBox("Edit my copy"), "Edit my copy", "Paint the grid, or type the ranges"
        )
        self.chance = QSpinBox(minimum=5, maximum=100, singleStep=5, suffix="% of the time", value=100)
        describe(self.chance, "How often", "How often the hands that you paint make the chosen move")
        self.boxes = {move: QLineEdit() for move in (Move.RAISE, Move.CALL)}
        self._box_names = {move: label(role="caption") for move in self.boxes}
        self.reset_button = button("Reset", self._ask_reset, role="quiet", tip="Go back to the shipped chart")
        self._lay_out()
        self._connect()
        with told_in(self.message):
            self._book = UserCharts(session.profile).book()
        self._redraw()

    @property
    def chart(self) -> Chart:
        return self._book.chart(self.chooser.key)

    @property
    def _typed(self) -> bool:
        return any(box.isModified() for box in self.boxes.values())

    def _lay_out(self) -> None:
        texts = [column(self._box_names[move], box, spacing=2) for move, box in self.boxes.items()]
        close = button("Close", self._close, tip="Your changes are saved already")
        side = QWidget()
        side.setFixedWidth(350)
        side.setLayout(
            column(
                self.chooser,
                self.worths,
                *texts,
                row(self.editing, None, self.chance),
                self._help,
                self.message,
                None,
                self._origin,
                row(self.reset_button, self.playbook_button, None, close),
                spacing=8,
            )
        )
        picture = column(
            self.title, self.about, (self.grid, 1), row(*((each, 1) for each in self.brushes.values()))
        )
        self.setLayout(row((picture, 1), side, spacing=20, margin=18))
        self.resize(1080, 680)

    def _connect(self) -> None:
        self.chooser.changed.connect(self._change_chart)
        self.worths.changed.connect(self._redraw)
        self.editing.toggled.connect(self._redraw)
        self.grid.pressed.connect(self._paint)
        self.grid.dragged.connect(self._paint)
        self.grid.released.connect(self._end_stroke)
        for box in self.boxes.values():
            box.editingFinished.connect(self._read_boxes)

    def _change_chart(self) -> None:
        self.message.tell("")
        self._redraw()

    def _take_brush(self, move: Move) -> None:
        self._brush = move
        self._redraw()

    def _paint(self, cell: int) -> None:
        if self.editing.isChecked():
            self._show(self.chart.painted(cell, self._brush, self.chance.value() / 100))

    def _end_stroke(self) -> None:
        if self.editing.isChecked():
            with told_in(self.message):
                self._save(self.chart)

    def _read_boxes(self) -> None:
        if self._typed:
            with told_in(self.message):
                self._save(Chart(self.chooser.key, *(parse_range(box.text()) for box in self.boxes.values())))

    def _close(self) -> None:
        """Text that cannot be read keeps the dialog open, with the reason. Esc gives it up."""
        self._read_boxes()
        if not self._typed:
            self.accept()

    def _ask_reset(self) -> None:
        confirm(
            self, "Give up your copy of this chart, and go back to the shipped one?", "Reset", self._reset
        )

    def _reset(self) -> None:
        with told_in(self.message):
            self._save(shipped_charts().chart(self.chooser.key))

    def _show(self, chart: Chart) -> None:
        self._book = ChartBook([*self._book.edited.values(), chart])
        self._redraw()

    def _save(self, chart: Chart) -> None:
        charts = UserCharts(self._session.profile)
        charts.save(chart)
        self._book = charts.book()
        self._redraw()

    def _redraw(self) -> None:
        key, editing = self.chooser.key, self.editing.isChecked()
        self.title.setText(key.title + (" (your copy)" if self._book.is_edited(key) else ""))
        self.about.setText(_ABOUT[key.style])
        self._origin.setText(f"{ORIGINS[key.style]} {_SCOPE}")
        cells, priced = chart_cells(self._book, key), key.style is Style.LIVE
        if priced:
            self.worths.show_key(key)
        self.worths.setVisible(priced and not editing)
        self.grid.set_cells(self.worths.noted(cells, self.chart) if priced else cells)
        self.chance.setEnabled(editing)
        self._help.setVisible(editing)
        self.reset_button.setEnabled(self._book.is_edited(key))
        self._redraw_brushes(key, editing)
        for move, box in self.boxes.items():
            word = key.moves.get(move, "Check")
            self._box_names[move].setText(word)
            describe(box, f"{word}: hands", "As text, which you can copy, or paste from another program")
            box.setText(format_range(self.chart.of(move)))
            box.setCursorPosition(0)
            box.setReadOnly(not editing or move not in key.moves)

    def _redraw_brushes(self, key: ChartKey, editing: bool) -> None:
        """The legend, which is also the palette to paint from."""
        shares, colors = self.chart.frequencies(self._book.arriving(key)), chart_colors(key)
        if key.free and self._brush is Move.FOLD:
            self._brush = Move.CALL
        for brush, each in self.brushes.items():
            move = Move.CHECK if key.free and brush is Move.CALL else brush
            each.setVisible(move in shares)
            if move in shares:
                each.setText(f"{key.moves[move]} {shares[move]:.1%}")
                tip = "Paint with this move" if editing else "The share of the hands that get here"
                describe(each, "", tip)
                each.setCheckable(editing)
                each.setChecked(editing and brush is self._brush)
                fill_button(each, colors[move])
