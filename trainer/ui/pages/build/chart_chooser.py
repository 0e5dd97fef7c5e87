"""The controls that name one preflop chart."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from trainer.poker.seats import Seat
from trainer.strategies.preflop.chart_keys import ChartKey, Facing, Style, chart_keys, nearest_key
from trainer.ui.widgets.basics import Segmented, column, row
from trainer.ui.widgets.fields import titled
from trainer.ui.widgets.value_box import ValueBox


class ChartChooser(QWidget):
    """Offers only what can happen, and after a change moves to the nearest chart that there is."""

    changed = Signal()

    def __init__(self, key: ChartKey) -> None:
        super().__init__()
        self.key = key
        self.whose = Segmented({style: style.label for style in Style}, "Whose charts")
        self.table: ValueBox[int] = ValueBox("Table", "A six-handed table has the last six seats of nine")
        self.table.offer({9: "9 players", 6: "6 players"})
        self.facing: ValueBox[Facing] = ValueBox("Situation", "What has happened when the turn comes")
        self.seat: ValueBox[Seat] = ValueBox("Seat", "Whose turn it is")
        self.against: ValueBox[Seat | None] = ValueBox("Raiser", "Who raised last")
        places = row(*((titled(box), 1) for box in (self.table, self.seat, self.against)))
        self.setLayout(column(self.whose, titled(self.facing), places, spacing=10))
        self.whose.chosen.connect(self._change)
        for box in (self.table, self.facing, self.seat, self.against):
            box.activated.connect(self._change)
        self._show()

    def _change(self) -> None:
        wanted = ChartKey(self.whose.value, self.facing.value, self.seat.value, self.against.value)
        self.key = nearest_key(wanted, self.table.value)
        self._show()
        self.changed.emit()

    def _show(self) -> None:
        key = self.key
        alike = [each for each in chart_keys(key.style, self.table.value) if each.facing is key.facing]
        raisers = [each.against for each in alike if each.seat is key.seat]
        self.whose.set_value(key.style)
        self.facing.offer({facing: facing.label for facing in Facing}, key.facing)
        self.seat.offer({seat: str(seat) for seat in sorted(each.seat for each in alike)}, key.seat)
        self.against.offer({seat: "any" if seat is None else str(seat) for seat in raisers}, key.against)
        self.against.setEnabled(key.against is not None)
