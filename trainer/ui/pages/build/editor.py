"""The whole form as widgets: it shows a Form, and gives back what has been typed."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QObject, QSignalBlocker, Signal
from PySide6.QtWidgets import QTabWidget, QWidget

from trainer.poker.actions import Player
from trainer.poker.errors import InputError
from trainer.ui import theme
from trainer.ui.notices import error_text
from trainer.ui.pages.build.form import BLANK, PLACES, Form
from trainer.ui.pages.build.groups import (
    OWN_COLUMNS,
    SIZE_COLUMNS,
    BoardFields,
    KeptSettings,
    MoneyFields,
    RuleFields,
    SizeFields,
)
from trainer.ui.pages.build.third_player import SeatFields
from trainer.ui.widgets.basics import describe, label, scrolling
from trainer.ui.widgets.fields import Fields
from trainer.ui.widgets.range_editor import RangeEditor
from trainer.ui.widgets.standings import seat_color

SEATS = {
    Player.OOP: ("Out of position", "OOP: the player who acts first on every street"),
    Player.IP: ("In position", "IP: the player who acts last on every street"),
}
_TABS = ("Sizes", "More sizes", "Options", "Also")


def _range_editor(player: Player) -> RangeEditor:
    name, tip = SEATS[player]
    editor = RangeEditor(f"{name} range", remarks=False)
    editor.header.insertWidget(0, describe(label(name, "heading"), name, tip))
    editor.painter.grid.setMinimumHeight(13 * 9)  # so that notices and errors need not scroll the page
    editor.painter.set_color(partial(theme.player_color, player))
    return editor


def _middle_editor() -> RangeEditor:
    editor = RangeEditor("Middle player's range", remarks=False)
    editor.painter.grid.setMinimumHeight(13 * 9)
    editor.painter.set_color(partial(seat_color, 1))
    return editor


class FormEditor(QObject):
    """Owns the form's widgets, which the page lays out."""

    edited = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._form = Form(texts=BLANK)
        self.board, self.money, self.rules = BoardFields(), MoneyFields(), RuleFields()
        self.sizes, self.own_sizes = SizeFields(SIZE_COLUMNS), SizeFields(OWN_COLUMNS)
        self.ranges = {player: _range_editor(player) for player in Player}
        self.middle, self.seats = _middle_editor(), {place: SeatFields(place) for place in PLACES}
        self.boxes = dict(
            zip(PLACES, (self.ranges[Player.OOP], self.middle, self.ranges[Player.IP]), strict=True)
        )
        self._titles = {str(player): editor.header.itemAt(0) for player, editor in self.ranges.items()}
        self.kept = KeptSettings()
        self.tabs = describe(QTabWidget(), "Betting")
        self._tabbed: list[QWidget] = [self.sizes, self.own_sizes, self.rules, self.kept]
        for part, title in zip(self._tabbed, _TABS, strict=True):
            part.setContentsMargins(0, 6, 0, 0)
            self.tabs.addTab(scrolling(part) if part is self.kept else part, title)
        self._groups: list[Fields] = []
        for group in (self.board, self.money, self.sizes, self.own_sizes, self.rules, *self.seats.values()):
            self.add_group(group)
        for editor in self.boxes.values():
            editor.changed.connect(self.edited)
        self.board.edited.connect(self._show_board)
        self.kept.removed.connect(self._remove)

    def add_group(self, group: Fields) -> None:
        self._groups.append(group)
        group.edited.connect(self.edited)

    @property
    def form(self) -> Form:
        texts = {name: text for group in self._groups for name, text in group.texts().items()}
        return self._form.with_texts(texts | {place: box.text for place, box in self.boxes.items()})

    def set_form(self, form: Form) -> None:
        self._form = form
        with QSignalBlocker(self):
            for group in self._groups:
                group.set_texts(form.texts)
            for place, editor in self.boxes.items():
                editor.set_text(form.texts[place])
        self._show_players(form.three)
        self._show_kept()
        self.edited.emit()

    def show_errors(self, errors: Mapping[str, InputError]) -> None:
        for group in self._groups:
            group.show_errors(errors)
        for place, editor in self.boxes.items():
            editor.show_error(error_text(errors[place]) if place in errors else "")
        form = self.form
        for sizes in (self.sizes, self.own_sizes):
            sizes.show_street(form.board, errors)
        for group in (self.own_sizes, self.rules):  # so that no setting hides behind a tab
            at, changed = (
                self._tabbed.index(group),
                sum(form.texts[name] != BLANK[name] for name in group.controls),
            )
            self.tabs.setTabText(at, _TABS[at] + f" ({changed})" * bool(changed))

    def reveal(self, name: str) -> None:
        """Brings a field to the front, and puts the cursor in it."""
        if name in self._form.kept:
            self.tabs.setCurrentIndex(self._tabbed.index(self.kept))
        elif name in PLACES:
            self.boxes[name].box.setFocus()
        for group in self._groups:
            if name in group.controls:
                if group in self._tabbed:
                    self.tabs.setCurrentIndex(self._tabbed.index(group))
                group.controls[name].setFocus()

    def _show_board(self) -> None:
        board = self.form.board
        self.board.show_board(board)
        for editor in self.boxes.values():
            editor.set_board(board)

    def _show_players(self, three: bool) -> None:
        for place, editor in self.boxes.items():
            self.seats[place].setVisible(three)
            editor.painter.set_narrow(three)
        for item in self._titles.values():
            if item and (title := item.widget()):
                title.setVisible(not three)
        self.sizes.share_bets(three)
        self.tabs.setTabVisible(self._tabbed.index(self.own_sizes), not three)

    def _show_kept(self) -> None:
        at = self._tabbed.index(self.kept)
        self.kept.show_form(self._form)
        self.tabs.setTabVisible(at, bool(self._form.kept))
        self.tabs.setTabText(at, f"{_TABS[at]} ({len(self._form.kept_texts())})")

    def _remove(self, key: str, number: int) -> None:
        self._form = self._form.without_kept(key, number)
        self._show_kept()
        self.edited.emit()
