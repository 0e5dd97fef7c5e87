"""The controls that name one priced case of a live chart, and what each hand is worth in it."""

from dataclasses import replace

import numpy as np
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from trainer.poker.actions import Move
from trainer.poker.ranges import CELL_COMBOS
from trainer.pool.advice import Z95
from trainer.pool.layout import Fact
from trainer.strategies.preflop.cases import Setting, cases
from trainer.strategies.preflop.chart_keys import ChartKey
from trainer.strategies.preflop.charts import Chart
from trainer.strategies.preflop.worth import shipped_worths
from trainer.ui.widgets.basics import column
from trainer.ui.widgets.fields import titled
from trainer.ui.widgets.hand_grid import Cell
from trainer.ui.widgets.value_box import ValueBox

BIG_BLIND = 2.0  # the worths are shown for $1/$2


class WorthChooser(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setting: ValueBox[Setting] = ValueBox("Stacks", "What everyone has in front of them")
        self.setting.offer({setting: setting.label for setting in Setting})
        self.case: ValueBox[int] = ValueBox(
            "Priced for", "The chart is the same for all of these; the worths are not"
        )
        self.case.setSizeAdjustPolicy(self.case.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setLayout(column(titled(self.case), titled(self.setting), spacing=10))
        for box in (self.setting, self.case):
            box.activated.connect(self.changed)

    def show_key(self, key: ChartKey) -> None:
        """Keeps the case if it can, and else takes the commonest."""
        rates = shipped_worths().rates[0, :, 0]
        own = {
            at: case.words.capitalize() or "Nobody has entered"
            for at, case in enumerate(cases())
            if _serves(at, key)
        }
        kept = self.case.values and self.case.value in own
        self.case.offer(own, self.case.value if kept else max(own, key=lambda at: rates[at]))
        self.case.setEnabled(len(own) > 1)

    def noted(self, cells: list[Cell], chart: Chart) -> list[Cell]:
        """Each cell with the worth of the chart's move, or of its best way in if the chart folds it."""
        worths, setting = shipped_worths(), self.setting.value
        place, stake = (list(Setting).index(setting), self.case.value, 0), BIG_BLIND * (setting.value[1] or 1)
        ev, margins = stake * worths.ev[place], stake * Z95 * worths.errors[place][:2]
        if not np.isfinite(margins).all():
            return cells
        names = [word for move, word in chart.key.moves.items() if move is not Move.FOLD]
        noted = []
        for at, (cell, combos) in enumerate(zip(cells, CELL_COMBOS, strict=True)):
            plays = np.array([each.weights[combos].mean() for each in (chart.calls, chart.raises)])
            worth = ev[:, at] @ plays / plays.sum() if plays.any() else ev[:, at].max()
            told = (
                f"{name}: {own:+.2f} ± {margin:.2f} dollars"
                for name, own, margin in zip(names, ev[:, at], margins[:, at], strict=True)
            )
            note = "" if cell.dim else f"{worth:+z.{int(abs(worth) < 9.95)}f}".replace("-", "−")
            noted.append(replace(cell, note=note, tip="\n".join((cell.tip, *told))))
        return noted


def _serves(at: int, key: ChartKey) -> bool:
    case = cases()[at]
    first, last = case.details.get(Fact.RAISER, (0, 8))
    seated = case.seats[0] <= key.seat <= case.seats[1]
    return case.facing is key.facing and seated and first <= (key.against or 0) <= last
