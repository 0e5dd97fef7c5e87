"""The ranges assumed for a hand, shown and edited."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from trainer.play.hand_spot import heads_up
from trainer.poker.actions import Player
from trainer.poker.cards import COMBO_COUNT
from trainer.poker.errors import InputError
from trainer.poker.played.hand import PlayedHand
from trainer.poker.ranges import CELL_OF_COMBO, Range
from trainer.strategies.preflop.chart_strategy import ChartRange
from trainer.ui import theme
from trainer.ui.widgets.basics import button, clear_layout, column, holding, label, row
from trainer.ui.widgets.dialogs import Dialog, told_in
from trainer.ui.widgets.hand_grid import HandGrid, weight_cells
from trainer.ui.widgets.range_editor import RangeEditor
from trainer.wording.played_hand import name_of

_GRID = 195  # pixels


class RangesPanel(QWidget):
    edited = Signal(int, object)  # a player, and their new Range

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Assumed ranges")
        self._players = column(spacing=10)
        self.setLayout(self._players)

    def show_ranges(
        self, hand: PlayedHand, charts: Mapping[int, ChartRange], ranges: Mapping[int, Range]
    ) -> None:
        clear_layout(self._players)
        start = heads_up(hand)
        sides = zip(start.players, Player, strict=True) if start else ()
        for player, side in sorted(sides, key=lambda each: each[0] != hand.hero):
            part = self._part(hand, player, side, ranges[player], charts[player])
            self._players.addWidget(part, 1)
            part.show()  # at once, or the scroll area measures the panel without it

    def _part(self, hand: PlayedHand, player: int, side: Player, hands: Range, chart: ChartRange) -> QWidget:
        title = "Your range" if player == hand.hero else f"{name_of(hand, player)}'s range"
        grid, combo = HandGrid(title), hand.combo(player)
        grid.setMinimumHeight(_GRID)
        grid.set_cells(weight_cells(hands.weights, theme.player_color(side)))
        grid.set_selected(None if combo is None else int(CELL_OF_COMBO[combo]))
        ask = partial(self.edit, hand, player, title, hands, chart.hands)
        edit = button("Edit", ask, role="quiet", tip="Change this range, for this hand only")
        source = (
            f"Before the flop, by the charts: an approximation. {chart.note}"
            if hands == chart.hands
            else "Edited."
        )
        header = row(label(title, "strong"), label(f"{hands.size / COMBO_COUNT:.0%}", "muted"), None, edit)
        return holding(column(header, (grid, 1), label(source.strip(), "caption", wrap=True), spacing=4))

    def edit(self, hand: PlayedHand, player: int, title: str, hands: Range, chart: Range) -> "RangeDialog":
        dialog = RangeDialog(title, hand, hands, chart, lambda new: self.edited.emit(player, new), self)
        dialog.open()
        return dialog


class RangeDialog(Dialog):
    def __init__(
        self,
        title: str,
        hand: PlayedHand,
        hands: Range,
        chart: Range,
        take: Callable[[Range], object],
        parent: QWidget,
    ) -> None:
        super().__init__(title, parent)
        self._take, self._board = take, hand.board
        self.editor = RangeEditor(title)
        self.editor.header.insertWidget(0, label(title, "heading"))
        self.editor.set_range(hands)
        self.editor.set_board(hand.board[:3])
        reset = button("Back to the chart", lambda: self.editor.set_range(chart), tip="Undo all edits")
        cancel = button("Cancel", self.reject, tip="Change nothing")
        self.save_button = button("Use this range", self._save, role="primary", tip="The hand is solved anew")
        buttons = row(reset, None, cancel, self.save_button)
        self.setLayout(column((self.editor, 1), self.message, buttons, margin=18))
        self.resize(540, 600)

    def _save(self) -> None:
        with told_in(self.message):
            if self.editor.range is None:
                raise InputError("put the range's text right first")
            if not self.editor.range.without(self._board):
                raise InputError("the range needs a hand that this board does not block")
            self._take(self.editor.range)
            self.accept()
