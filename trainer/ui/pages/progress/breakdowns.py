"""Bars for each street, seat, pot type, texture, hand class and action."""

from collections.abc import Iterator, Mapping

import numpy as np
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from trainer.study.progress.report import (
    FACET_LABELS,
    FEWEST_TO_JUDGE,
    ProgressReport,
    figure_text,
    value_label,
)
from trainer.study.progress.tally import Sample
from trainer.ui import theme
from trainer.ui.widgets.basics import EmptyState, Panel, Segmented, column, label, row, scrolling
from trainer.ui.widgets.plot import Plot
from trainer.ui.widgets.turns import Turns

import pyqtgraph  # isort: skip  # after PySide6, or it may choose another Qt binding

_COLUMNS = (("street", "move", "pot_type"), ("seat", "texture"), ("hand_class",))
_LOWEST_ROW, _TALLEST_ROW = 20, 32  # pixels


def _figure(sample: Sample, places: int) -> str:
    mean = figure_text(sample, "%", places) if sample.count >= FEWEST_TO_JUDGE else "too few"
    return f"{mean} ({sample.count:,})"


class Bars(Panel):
    """A figure with too few answers behind it gets no bar."""

    def __init__(self, facet: str) -> None:
        super().__init__(FACET_LABELS[facet])
        self._facet, self.plot = facet, Plot(f"By {FACET_LABELS[facet].lower()}")
        self.body.setContentsMargins(14, 10, 6, 6)
        self.body.setSpacing(0)
        self.body.addWidget(self.plot, 1)
        self.body.addStretch(0)
        item = self.plot.getPlotItem()
        item.hideAxis("bottom")
        item.showAxis("right")
        item.showGrid(x=False, y=False)
        item.invertY()
        item.layout.setContentsMargins(0, 2, 0, 0)

    def show_samples(self, samples: Mapping[str, Sample], places: int, widest: float) -> None:
        judged = [each if each.count >= FEWEST_TO_JUDGE else Sample() for each in samples.values()]
        mean, margin = np.array([(each.mean or 0.0, each.margin or 0.0) for each in judged]).T
        y, colors = np.arange(len(samples)), theme.colors()
        self.plot.clear()
        fill = theme.mix(colors.surface, colors.accent, 0.7)
        self.plot.addItem(
            pyqtgraph.BarGraphItem(x0=0, width=mean, y=y, height=0.6, brush=fill, pen=pyqtgraph.mkPen(None))
        )
        whiskers = {"left": np.minimum(margin, mean), "right": margin, "pen": pyqtgraph.mkPen(colors.text)}
        self.plot.addItem(pyqtgraph.ErrorBarItem(x=mean, y=y, **whiskers))
        self.plot.setRange(xRange=(0, widest), yRange=(-0.6, len(samples) - 0.4), padding=0)
        self.plot.setMinimumHeight(_LOWEST_ROW * len(samples) + 6)
        self.plot.setMaximumHeight(_TALLEST_ROW * len(samples) + 6)
        names = [value_label(self._facet, value) for value in samples]
        figures = [_figure(each, places) for each in samples.values()]
        self._label("left", names, colors.text, 132)
        self._label("right", figures, colors.muted, 92)
        self.plot.setAccessibleDescription("; ".join(map(": ".join, zip(names, figures, strict=True))))

    def _label(self, side: str, texts: list[str], color: str, width: int) -> None:
        axis = self.plot.getAxis(side)
        axis.setTicks([list(enumerate(texts))])
        axis.setStyle(tickFont=theme.font(11), tickLength=0, tickTextOffset=6, hideOverlappingLabels=False)
        axis.setPen(pyqtgraph.mkPen(None))
        axis.setStyle(tickAlpha=0)
        axis.setTextPen(color)
        axis.setWidth(width)


class Breakdowns(QWidget):
    """Its plots are made when it is first looked at, one in each turn of the event loop."""

    def __init__(self) -> None:
        super().__init__()
        self._report: ProgressReport | None = None
        self.bars: dict[str, Bars] = {}
        self._turns = Turns(self)
        self.measure = Segmented({"percent": "EV lost, % of pot", "right": "Correct"}, "Measure")
        self.empty = EmptyState(
            "Nothing to break down", "No answers of this kind name a street, seat or hand."
        )
        columns = [column(spacing=10) for _ in _COLUMNS]
        self._column_of = {facet: columns[at] for at, facets in enumerate(_COLUMNS) for facet in facets}
        self._area = scrolling(row(*((each, 1) for each in columns), spacing=10))
        about = f"Answers in brackets; a bar needs {FEWEST_TO_JUDGE}. The thin line is its 95% interval."
        layout = column(row(self.measure, None, label(about, "caption")), (self._area, 1), (self.empty, 1))
        layout.setContentsMargins(0, 8, 0, 0)
        self.setLayout(layout)
        self.measure.chosen.connect(self._draw)
        theme.events().changed.connect(self._draw)

    def show_report(self, report: ProgressReport) -> None:
        self._report, priced = report, report.total.percent.count > 0
        if priced != self.measure.buttons["percent"].isEnabled():
            self.measure.buttons["percent"].setEnabled(priced)
            self.measure.set_value("percent" if priced else "right")
        self._draw()

    def showEvent(self, event: QShowEvent) -> None:
        self._draw()

    def _draw(self) -> None:
        if self._report is None or not self.isVisible():
            return
        measure, breakdowns = self.measure.value, self._report.breakdowns
        samples = {
            facet: {value: getattr(tally, measure) for value, tally in tallies.items()}
            for facet, tallies in breakdowns.items()
        }
        judged = [
            each for found in samples.values() for each in found.values() if each.count >= FEWEST_TO_JUDGE
        ]
        widest = 100.0 if measure == "right" else max([1.0, *(1.2 * each.mean for each in judged)])
        self._area.setVisible(any(breakdowns.values()))
        self.empty.setVisible(not any(breakdowns.values()))
        self._turns.run(self._draw_bars(samples, 0 if measure == "right" else 1, widest))

    def _draw_bars(
        self, samples: Mapping[str, Mapping[str, Sample]], places: int, widest: float
    ) -> Iterator[None]:
        for facet, layout in self._column_of.items():
            if new := facet not in self.bars:
                self.bars[facet] = Bars(facet)
                layout.addWidget(self.bars[facet])
            self.bars[facet].setVisible(bool(samples[facet]))
            layout.setStretchFactor(self.bars[facet], len(samples[facet]) + 2)
            if samples[facet]:
                self.bars[facet].show_samples(samples[facet], places, widest)
            if new:
                yield
