"""The same trip, taken many times."""

import numpy as np
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QLayout

from trainer.study.course.session_sums import Trip
from trainer.study.course.steps import dollars, fixed_percent
from trainer.ui import theme
from trainer.ui.pages.learn.labs.controls import Dial, Figures, lab_plot, side
from trainer.ui.pages.learn.labs.lab import Lab
from trainer.ui.widgets.basics import button, column, label, row

TRIPS = 40
HOURS = (5, 10, 15, 20, 25, 30, 40, 60, 100, 200, 500, 1000, 2000)


class VarianceLab(Lab):
    def build(self) -> QLayout:
        self._seed, start = 0, Trip()
        self.hours = Dial("Hours played", HOURS, start.hours, str, self.redraw)
        self.hourly = Dial("Win rate, an hour", range(-30, 31, 2), start.hourly, dollars, self.redraw)
        self.swing = Dial("Typical swing, an hour", range(60, 251, 10), start.swing, dollars, self.redraw)
        self.bankroll = Dial("Bankroll", range(200, 6001, 200), start.bankroll, dollars, self.redraw)
        self.figures = Figures("finish behind, given enough money", "run out of money")
        self.note = label(role="muted", wrap=True)
        self.plot = lab_plot("Forty sample trips", "Hours", "Won or lost, $")
        again = button("Forty more trips", self._shuffle, role="quiet", tip="The same player, with new luck")
        controls = side(self.hours, self.hourly, self.swing, self.bankroll, self.figures, row(again, None))
        return row(controls, column(self.plot, self.note), spacing=20)

    def redraw(self) -> None:
        trip = Trip(
            hours=self.hours.value,
            hourly=self.hourly.value,
            swing=self.swing.value,
            bankroll=self.bankroll.value,
        )
        self.figures.set_texts(fixed_percent(trip.chance_down), fixed_percent(trip.chance_broke))
        self.note.setText(
            f"Given enough money, nine trips in ten end between {dollars(trip.result(0.05), -1)} and"
            f" {dollars(trip.result(0.95), -1)}. Red trips ran out."
        )
        palette = theme.colors()
        self.plot.clear()
        for path in trip.paths(np.random.default_rng(self._seed), TRIPS):
            color = QColor(palette.bad if path[-1] <= -trip.bankroll else palette.accent)
            color.setAlphaF(0.55)
            self.plot.plot(np.linspace(0, trip.hours, len(path)), path, pen=color)
        self.plot.line([0, trip.hours], [0, trip.mean], palette.text, "The average")

    def _shuffle(self) -> None:
        self._seed += 1
        self.redraw()
