"""The summary after a drill."""

from collections.abc import Iterator

from PySide6.QtCore import Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QGridLayout, QWidget

from trainer.study.attempt import Source
from trainer.study.drill.labels import score_figures
from trainer.study.drill.spec import DrillSpec
from trainer.study.drill.summary import PASS_MARK, Summary
from trainer.ui import theme
from trainer.ui.navigation import Navigator
from trainer.ui.pages.drill.answer_list import answer_list
from trainer.ui.widgets.bars import ActionBars, Bar, MixBar
from trainer.ui.widgets.basics import Panel, button, clear_layout, column, label, page_layout, row, scrolling
from trainer.ui.widgets.turns import Turns
from trainer.wording.actions import percent

TENDENCY_TEXT = (
    "Bets are counted where you could check; folds and raises, where you faced a bet. Each answer can be "
    "right while the mix is not, and that is what an opponent exploits."
)


class SummaryView(QWidget):
    again = Signal()
    left = Signal()
    reopened = Signal(object)  # an Answered

    def __init__(self, navigator: Navigator) -> None:
        super().__init__()
        self.summary: Summary | None = None
        self.turns = Turns(self)
        self.plan_button = button("Today’s plan", lambda: navigator.go("today"), tip="See what comes next")
        self.again_button = button("Drill again", self.again.emit, tip="The same drill, with new hands")
        for way_on in (self.plan_button, self.again_button):
            way_on.setAutoDefault(True)  # so that Enter presses it
        self.leave_button = button("Choose another drill", self.left.emit)
        self._body = column(spacing=12)
        self.outcome, self._lesson = label(wrap=True), ""
        self.outcome.setFont(theme.font(16, bold=True))
        self.lesson_button = button("Read the lesson again", lambda: navigator.go("learn", self._lesson))
        ways_on = self.leave_button, self.lesson_button, self.again_button, self.plan_button
        layout = page_layout(self, "Summary", "", *ways_on)
        layout.addWidget(self.outcome)
        layout.addWidget(scrolling(self._body), 1)

    def offer_ways_on(self, spec: DrillSpec, *, passed: bool) -> None:
        """A drill that was set for the user leads back to the plan. The plan also times each placement."""
        onward = passed if spec.lesson else bool(spec.tag)
        theme.set_role(self.plan_button, "primary" if onward else "normal")
        theme.set_role(self.again_button, "normal" if onward else "primary")
        self.setFocusProxy(self.plan_button if onward else self.again_button)
        self.again_button.setVisible(spec.tag != Source.PLACEMENT)
        self._lesson = spec.lesson
        self.lesson_button.setVisible(bool(spec.lesson) and not passed)
        placed = (
            spec.tag == Source.PLACEMENT and self.summary is not None and self.summary.asked == spec.length
        )
        self.outcome.setVisible(bool(spec.lesson) or placed)
        theme.set_role(self.outcome, "good" if passed or placed else "warn")
        failed = f"Not passed yet: it takes {PASS_MARK:.0%} right over the whole drill. New questions await."
        self.outcome.setText(f"Passed. The lesson “{spec.name}” is done." if passed else failed)
        if placed:
            self.outcome.setText("Placement done. Today has your rating, and a plan that fits it.")

    def show_summary(self, summary: Summary) -> None:
        self.summary = summary
        self.turns.run(self._lay_out(summary))

    def _lay_out(self, summary: Summary) -> Iterator[None]:
        clear_layout(self._body)
        yield
        self._body.addLayout(row(*((tile, 1) for tile in _tiles(summary)), spacing=12))
        self._body.addLayout(below := row(spacing=12), 1)
        panels = column(_tallies(summary), spacing=12)
        below.addLayout(panels, 9)
        if summary.tendencies:
            panels.addWidget(_tendencies(summary))
        if summary.decisions:
            below.insertWidget(0, worst := Panel("Your costliest hands"), 11)
            yield
            listed = answer_list(summary.worst, self.reopened.emit)
            yield
            _fill_worst(worst, summary, listed)


def _fill_worst(panel: Panel, summary: Summary, listed: QWidget) -> None:
    if summary.worst:
        panel.body.addWidget(listed)
    panel.body.addWidget(label("" if summary.worst else "None: no answer lost anything that counts.", "good"))
    panel.body.addStretch(1)
    remarks = ["Mistakes come back as reviews, with other cards."] if summary.worst else []
    if summary.unscored:
        remarks.append(f"Answers on lines too rare to grade: {summary.unscored}.")
    panel.body.addWidget(label(" ".join(remarks), "muted", wrap=True))


def _tiles(summary: Summary) -> list[Panel]:
    tiles = [_tile(*figure) for figure in score_figures(summary)]
    if summary.decisions:
        counts = {verdict: count for verdict, count in summary.verdicts.items() if count}
        tiles.append(Panel())
        mix = MixBar(14)
        mix.show_parts(
            [(theme.grade_color(verdict), count / summary.asked) for verdict, count in counts.items()]
        )
        words = label(
            ", ".join(
                f"{verdict}\N{NO-BREAK SPACE}{count}" for verdict, count in counts.items()
            ).capitalize(),
            "muted",
            wrap=True,
        )
        tiles[-1].body.addLayout(column(None, mix, words, None))
    return tiles


def _tile(figure: str, caption: str) -> Panel:
    tile = Panel()
    tile.body.addLayout(column(label(figure, "big"), label(caption, "muted"), spacing=0))
    return tile


def _tallies(summary: Summary) -> Panel:
    panel, grid = Panel("By kind of question"), QGridLayout()
    for at, tally in enumerate(summary.tallies):
        bar = MixBar(8)
        bar.show_parts([(QColor(theme.colors().good), tally.right / tally.asked)])
        for place, part in enumerate(
            (label(tally.label), bar, label(f"{tally.right} of {tally.asked}", "muted"))
        ):
            grid.addWidget(part, at, place)
    grid.setSpacing(10)
    panel.body.addLayout(grid)
    panel.body.addStretch(1)
    return panel


def _tendencies(summary: Summary) -> Panel:
    panel, bars = Panel("You, and equilibrium with the same hands"), ActionBars()
    rows = [
        Bar(
            label=f"{str(each.move).capitalize()} (of {each.chances})",
            color=theme.move_color(each.move),
            frequency=each.yours,
            second=each.equilibrium,
            second_text=percent(each.equilibrium),
        )
        for each in summary.tendencies
    ]
    panel.body.addWidget(bars)
    bars.show_rows(rows, ("You", "Equilibrium"), scale=1.0)
    panel.body.addWidget(label(TENDENCY_TEXT, "muted", wrap=True))
    panel.body.addStretch(1)
    return panel
