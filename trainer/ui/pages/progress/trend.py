"""One measure over time, with its 95% interval as a band."""

from datetime import date

import numpy as np
from PySide6.QtGui import QColor

from trainer.study.progress.report import ProgressReport, Trend
from trainer.study.progress.tally import Sample
from trainer.ui import theme
from trainer.ui.widgets.basics import EmptyState, Panel, Segmented, label, row, stacked
from trainer.ui.widgets.plot import Plot

import pyqtgraph  # isort: skip  # after PySide6, or it may choose another Qt binding

# By the Tally attribute that is drawn: its button, and the title over the plot.
_MEASURES = {
    "percent": ("% of pot", "EV lost per decision"),
    "blinds": ("Big blinds", "EV lost per decision"),
    "right": ("Correct", "Percent correct"),
    "seconds": ("Time", "Seconds to answer"),
}
_MOST_DATES = 6


class TrendPanel(Panel):
    def __init__(self) -> None:
        super().__init__()
        self._report: ProgressReport | None = None
        self.title, self.caption = label(role="heading"), label(role="caption", wrap=True)
        self.measure = Segmented({key: text for key, (text, _) in _MEASURES.items()}, "Measure")
        self.plot = Plot("Trend")
        self.waiting = EmptyState("Not enough yet", "A trend needs about forty answers.")
        self._stack = stacked(self.waiting, self.plot)
        self.body.addLayout(row(self.title, None, self.measure))
        self.body.addWidget(self._stack, 1)
        self.body.addWidget(self.caption)
        self.measure.chosen.connect(self._draw)
        theme.events().changed.connect(self._draw)

    def show_report(self, report: ProgressReport) -> None:
        other_kind = self._report is None or self._report.kind is not report.kind
        self._report = report
        usable = [key for key in _MEASURES if getattr(report.total, key).count] or ["percent"]
        for key, choice in self.measure.buttons.items():
            choice.setEnabled(key in usable)
        if other_kind or self.measure.value not in usable:
            self.measure.set_value(usable[0])
        self._draw()

    def _draw(self) -> None:
        if self._report is None:
            return
        trend, measure = self._report.trend, self.measure.value
        samples = {point.position: getattr(point.tally, measure) for point in trend.points}
        samples = {position: sample for position, sample in samples.items() if sample.count}
        self.title.setText(_MEASURES[measure][1])
        self.plot.clear()
        self._stack.setCurrentWidget(self.plot if len(samples) > 1 else self.waiting)
        self.caption.setVisible(len(samples) > 1)
        if len(samples) > 1:
            self._draw_band(samples, 100.0 if measure == "right" else np.inf)
            self._label_time(trend)

    def _draw_band(self, samples: dict[int, Sample], ceiling: float) -> None:
        x = np.array(list(samples), float)
        mean, margin = np.array([(each.mean, each.margin or 0.0) for each in samples.values()]).T
        low, high = np.maximum(mean - margin, 0), np.minimum(mean + margin, ceiling)
        shade = QColor(theme.colors().accent)
        shade.setAlpha(48)
        edges = (pyqtgraph.PlotCurveItem(x, edge) for edge in (low, high))
        self.plot.addItem(pyqtgraph.FillBetweenItem(*edges, brush=shade))
        self.plot.line(x, mean, theme.colors().accent, dots=True)
        self.plot.setRange(xRange=(x[0], x[-1]), yRange=(0, max(high.max(), 0.1)), padding=0.05)

    def _label_time(self, trend: Trend) -> None:
        ticks, first, last = None, trend.points[0].position, trend.points[-1].position
        if trend.by_day:
            days = map(date.fromordinal, range(first, last + 1, (last - first) // _MOST_DATES + 1))
            pattern = "%b %Y" if last - first > 300 else "%b"
            ticks = [[(day.toordinal(), f"{day.day} {day:{pattern}}") for day in days]]
        self.plot.getAxis("bottom").setTicks(ticks)
        across = "By day" if trend.by_day else "By number of answers given"
        self.caption.setText(f"{across}. The band shows how much could be luck: it is a 95% interval.")
