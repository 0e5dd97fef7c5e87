"""The live preflop charts, seat by seat."""

import numpy as np
from PySide6.QtWidgets import QLayout

from trainer.poker.errors import InputError
from trainer.poker.seats import Seat
from trainer.store.preflop import UserCharts
from trainer.strategies.preflop.chart_keys import nearest_key
from trainer.strategies.preflop.charts import ORIGINS, ChartKey, Facing, Style, shipped_charts
from trainer.ui import theme
from trainer.ui.pages.learn.labs.controls import Dial, MixBars, SplitBar
from trainer.ui.pages.learn.labs.lab import Lab
from trainer.ui.pages.learn.labs.views import strategy_grid
from trainer.ui.widgets.basics import Segmented, column, label, row
from trainer.ui.widgets.hand_grid import strategy_cells

FACINGS = (Facing.UNOPENED, Facing.LIMPERS, Facing.RAISE, Facing.THREE_BET)


class ChartsLab(Lab):
    def build(self) -> QLayout:
        try:
            self._book = UserCharts(self.context.profiles.profile).book()
        except InputError as error:
            self._book = shipped_charts()
            self.context.notices.show_error(error)
        self.facing = Segmented({facing: facing.label for facing in FACINGS}, "What has happened")
        self.facing.chosen.connect(self.redraw)
        self.seat = Dial("Your seat", Seat, Seat.UTG, lambda seat: Seat(int(seat)).place, self.redraw)
        self.raiser = Dial("Their seat", Seat, Seat.UTG, lambda seat: Seat(int(seat)).place, self.redraw)
        self.grid, self.bar = (
            strategy_grid("The chart"),
            MixBars("How often each move is made", 1, keyed=True),
        )
        self.title = label(role="heading", wrap=True)
        note = label(ORIGINS[Style.LIVE], "caption", wrap=True)
        controls = column(self.facing, self.seat, self.raiser, self.title, self.bar, None, note, spacing=14)
        return row(self.grid, (controls, 1), spacing=20)

    def redraw(self) -> None:
        seats = Seat(int(self.seat.value)), Seat(int(self.raiser.value))
        key = nearest_key(ChartKey(Style.LIVE, self.facing.value, *seats))
        for dial, seat in ((self.seat, key.seat), (self.raiser, key.against)):
            if seat is not None and seat != dial.value:
                dial.set_value(seat)  # which draws again
                return
        chart, arriving = self._book.chart(key), self._book.arriving(key)
        colors = [theme.move_color(move) for move in key.moves]
        strategy = np.array([chart.of(move).weights for move in key.moves])
        self.raiser.setVisible(key.against is not None)
        self.title.setText(key.title)
        self.grid.set_cells(strategy_cells(strategy, arriving.weights, colors))
        shares = chart.frequencies(arriving).values()
        self.bar.set_mixes(
            [SplitBar("All hands", list(zip(key.moves.values(), colors, shares, strict=True)))]
        )
