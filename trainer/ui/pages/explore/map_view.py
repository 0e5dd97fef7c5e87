"""The map of a scenario's flops, and the report beside it."""

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from trainer.analysis.advantage.patterns import PATTERN_RULES
from trainer.engine.flop_survey import survey
from trainer.engine.worker import Priority
from trainer.poker.flops import FLOP_COUNT
from trainer.poker.texture import FACETS, Tag, texture
from trainer.solver.watch import Watch
from trainer.store.flop_maps import FlopMaps
from trainer.strategies.preflop.scenarios import Scenario
from trainer.study.explore.flop_map import (
    EACH_FLOP,
    FlopPoint,
    agreement_text,
    bettor_of,
    groups,
    in_map_order,
    report,
)
from trainer.study.explore.tables import NumberTable
from trainer.ui.context import Context
from trainer.ui.pages.explore.flop_plot import Coloring, FlopPlot
from trainer.ui.widgets.bar_table import BarCell, BarTable, Heading, table_rows
from trainer.ui.widgets.basics import Segmented, button, column, describe, label, row
from trainer.ui.widgets.legend import Key
from trainer.ui.widgets.task_bar import TaskBar

_NUMBERS = (
    Heading("Weight", 56, "The share of all flops that are dealt"),
    Heading("Equity", 52),
    Heading("Tenth", 52, "The share of the top tenth of hands"),
    Heading("Top 2%", 56, "The share of the top 2% of hands"),
    Heading("Solved", 52, "How many of these flops are solved: the last two columns are over those"),
    Heading("Bets", 52, "How often the range bets"),
    Heading("Size", 52, "The mean bet, as a share of the pot"),
)
_HOW = "Ranges as dealt. Click a flop to open it, or right-click to compare. Grey is unsolved."


class MapView(QWidget):
    opened = Signal(object)  # a board
    compared = Signal(object)

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self.scenario: Scenario | None = None
        self.points: list[FlopPoint] = []
        self._arriving: list[FlopPoint] = []  # the worker appends to it
        self._stale = True
        self._lit: Tag | None = None
        self.plot, self.table = FlopPlot(), BarTable("The report", 22, sortable=True)
        self.flops = BarTable("Each flop", 22, sortable=True)
        self.table.setFixedHeight(36 + 22 * (1 + max(map(len, FACETS.values()))))
        self.coloring = Segmented({each: each for each in Coloring}, "What the colour shows")
        self.grouping = Segmented({facet: facet for facet in FACETS}, "Group the report by")
        self.heading, self.keys = label(role="strong"), [Key("caption") for _ in range(4)]
        self.agreement = describe(label(wrap=True), "", "\n".join(PATTERN_RULES))
        self.task_bar, self.resume = TaskBar(context.tasks), button("Deal out the other flops", self.reload)
        self.resume.hide()
        self._redraw = QTimer(self, interval=700)
        left = column(
            row(self.heading, None, self.coloring),
            (self.plot, 1),
            row(None, *self.keys, None, spacing=16),
            label(_HOW, "caption"),
        )
        right = column(
            row(label("Report by", "strong"), self.grouping, None),
            self.table,
            (self.flops, 1),
            self.agreement,
            self.task_bar,
            self.resume,
        )
        self.setLayout(row((left, 1), (right, 1), spacing=16))
        self._connect()

    def set_scenario(self, scenario: Scenario) -> None:
        if scenario is not self.scenario:
            self.scenario = scenario
            self.reload()

    def reload(self) -> None:
        self.task_bar.cancel()
        self._stale = True
        if not self.isVisible() or self.scenario is None:
            return
        library, scenario = self._context.library, self.scenario
        arriving: list[FlopPoint] = []
        self._stale, self._arriving = False, arriving

        def work(watch: Watch) -> None:
            for point in survey(library, scenario, FlopMaps(), watch):
                texture(point.board)  # it is cached, and 1,755 of them would stall the report
                arriving.append(point)

        task = self.task_bar.run(
            work, lambda _: None, on_error=None, light=True, priority=Priority.BACKGROUND
        )
        task.ended.connect(self._take_points)
        self._redraw.start()
        self._take_points()

    def tables(self) -> dict[str, NumberTable]:
        names = {self.grouping.value: f"flops by {self.grouping.value.lower()}", EACH_FLOP: "each flop"}
        return {name: report(self.points, grouping) for grouping, name in names.items() if self.points}

    def pictures(self) -> dict[str, QWidget]:
        return {"map of flops": self.plot}

    def showEvent(self, event: QShowEvent) -> None:
        if self._stale:
            self.reload()

    def _connect(self) -> None:
        self._redraw.timeout.connect(self._take_points)
        self.coloring.chosen.connect(self._draw_plot)
        self.grouping.chosen.connect(self._regroup)
        self.table.chosen.connect(self._choose)
        self.flops.chosen.connect(self.opened)
        self.plot.opened.connect(self.opened)
        self.plot.compared.connect(self.compared)
        self._context.display.changed.connect(self._draw_plot)
        self._context.library_changed.connect(self._follow_library)

    def _follow_library(self) -> None:
        if not self.task_bar.active:
            self.reload()

    def _take_points(self) -> None:
        if not self.task_bar.active:
            self._redraw.stop()
        elif not self.isVisible():
            return
        self.points = in_map_order(self._arriving)
        self.resume.setVisible(not self.task_bar.active and len(self.points) < FLOP_COUNT)
        self.agreement.setText(agreement_text(self.points))
        self._draw_plot()
        self._draw_report()
        self._list_flops()

    def _draw_plot(self) -> None:
        coloring = self.coloring.value
        lit = [self._lit in texture(point.board).tags for point in self.points] if self._lit else []
        self.plot.show_points(self.points, coloring, lit)
        for key, (color, text) in zip(self.keys, coloring.legend(), strict=True):
            key.set_key(color, text)
        if self.scenario:
            seat = self.scenario.seat_of(bettor_of(self.scenario.raiser))
            self.heading.setText(f"How {seat.words} bets the flop")

    def _draw_report(self) -> None:
        grouping = self.grouping.value
        keys = list(groups(self.points, grouping))
        rows = table_rows(report(self.points, grouping), keys, lambda _, text: BarCell(text))
        self.table.show_rows([Heading(grouping), *_NUMBERS], rows, self._lit)

    def _list_flops(self) -> None:
        listed = [point for point in self.points if not self._lit or self._lit in texture(point.board).tags]
        boards = [point.board for point in listed]
        rows = table_rows(report(listed, EACH_FLOP), boards, lambda board, text: BarCell(text, cards=board))
        self.flops.show_rows([Heading(f"{len(listed):,} flops"), *_NUMBERS], rows)

    def _regroup(self) -> None:
        if self._lit:
            self._choose(None)
        else:
            self._draw_report()

    def _choose(self, tag: Tag | None) -> None:
        """Lights a group's flops on the map, and lists them."""
        self._lit = None if tag is self._lit else tag
        self._draw_plot()
        self._draw_report()
        self._list_flops()
