"""The headline figures, the trend, and the three costliest leaks."""

from functools import partial

from PySide6.QtWidgets import QPushButton, QWidget

from trainer.study.progress.leaks import no_leaks_text
from trainer.study.progress.plan import time_text
from trainer.study.progress.preflop_leaks import AnyLeak
from trainer.study.progress.report import ProgressReport, figure_text
from trainer.study.progress.standing import Standing
from trainer.ui.navigation import Navigator
from trainer.ui.pages.progress.trend import TrendPanel
from trainer.ui.widgets.basics import Panel, button, clear_layout, column, describe, label, row, scrolling
from trainer.ui.widgets.figure_tile import FigureTile


class LeaksPanel(Panel):
    def __init__(self, navigator: Navigator) -> None:
        super().__init__("Your costliest leaks")
        self._navigator = navigator
        self.buttons: list[QPushButton] = []
        self._rows, holder = column(spacing=14), QWidget()
        holder.setLayout(self._rows)
        self.body.addWidget(scrolling(holder), 1)
        tip = (
            "From your latest answers against the solver and at the table, weighted by "
            "how often each comes up in play"
        )
        describe(self.heading, "", tip)

    def show_standing(self, standing: Standing) -> None:
        clear_layout(self._rows)
        self.buttons = [self._add(leak) for leak in standing.leaks]
        if not standing.leaks:
            self._rows.addWidget(label(no_leaks_text(standing.decisions), "muted", wrap=True))
        self._rows.addStretch(1)

    def _add(self, leak: AnyLeak) -> QPushButton:
        drill = button("Drill", partial(self._navigator.go, "drill", leak.drill))
        describe(drill, f"Drill: {leak.text}", "Practise this kind of decision")
        words = column(
            label(leak.text, "strong", wrap=True), label(leak.evidence, "caption", wrap=True), spacing=2
        )
        self._rows.addLayout(row((words, 1), drill, spacing=10))
        return drill


class OverviewPanel(QWidget):
    def __init__(self, navigator: Navigator) -> None:
        super().__init__()
        self.lost = FigureTile(
            "EV lost per decision",
            "What your choice gave up against the best one, on average. A correct answer counts as nothing. "
            "The ± is a 95% interval.",
        )
        self.correct = FigureTile("Correct", "The share of answers graded correct")
        self.seconds = FigureTile("Answer time", "The mean, with no answer counted as more than a minute")
        self.hours = FigureTile("Studied", "Active time only: the clock stops when you leave the keyboard")
        self.streak = FigureTile("Streak", "Days in a row with an answer, or a minute of study")
        self.trend, self.leaks, placement = TrendPanel(), LeaksPanel(navigator), Panel("Placement drill")
        self.verdict = label(role="muted", wrap=True)
        placement.body.addWidget(self.verdict)
        figures = row(
            (self.lost, 3),
            *((each, 2) for each in (self.correct, self.seconds, self.hours, self.streak)),
            spacing=12,
        )
        below = row((self.trend, 7), (column((self.leaks, 1), placement, spacing=12), 4), spacing=12)
        layout = column(figures, (below, 1), spacing=12)
        layout.setContentsMargins(0, 12, 0, 0)
        self.setLayout(layout)

    def show_report(self, report: ProgressReport, standing: Standing) -> None:
        total = report.total
        blinds = f", or {figure_text(total.blinds, ' big blinds', 2)}" if total.blinds.count else ""
        unpriced = "these answers have no EV" if total.count else "no answers here yet"
        lost = figure_text(total.percent, "%", 1, margin=True)
        self.lost.show_figure(lost, f"of the pot{blinds}" if total.percent.count else unpriced)
        self.correct.show_figure(figure_text(total.right, "%", 0), f"{total.correct:,} of {total.count:,}")
        self.seconds.show_figure(figure_text(total.seconds, " s"), "aim for 5 to 10 seconds")
        minutes = standing.minutes()
        studied = time_text(minutes) if minutes < 60 else f"{minutes / 60:,.1f} h"
        self.hours.show_figure(studied, f"of {standing.goal.hours:g} hours")
        self.streak.show_figure(f"{standing.streak:,}", "day" if standing.streak == 1 else "days in a row")
        self.trend.show_report(report)
        self.leaks.show_standing(standing)
        self.verdict.setText(standing.placements.verdict)
