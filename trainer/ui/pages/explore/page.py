"""The page's header, and its views: one spot, a report on many boards, the map of flops, and two compared."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QComboBox, QHBoxLayout, QSizePolicy, QStackedWidget

from trainer.analysis.flop_sets import EXAMPLE_FLOPS
from trainer.poker.cards import Board
from trainer.poker.flops import flop_class
from trainer.strategies.preflop.scenarios import Scenario
from trainer.study.explore.flop_map import bettor_of, opening_line
from trainer.ui.context import Context
from trainer.ui.navigation import SpotLine, ThreeWayLine
from trainer.ui.pages.explore.change_menu import ChangeMenu
from trainer.ui.pages.explore.compare_view import CompareView
from trainer.ui.pages.explore.explorer import Explorer
from trainer.ui.pages.explore.exports import ExportMenu
from trainer.ui.pages.explore.last_place import last_place, remember_place
from trainer.ui.pages.explore.map_view import MapView
from trainer.ui.pages.explore.report_view import ReportView
from trainer.ui.pages.explore.tree_view import TreeView
from trainer.ui.pages.page import Page
from trainer.ui.widgets.basics import ElidedLabel, EmptyState, Segmented, button, column, describe, label, row
from trainer.ui.widgets.value_box import MOST_SHOWN

if TYPE_CHECKING:
    from trainer.ui.pages.explore.multiway.view import ThreeWayView

SPOT, REPORT, MAP, COMPARE, THREE_WAY = "spot", "report", "map", "compare", "three_way"
_VIEWS = {
    SPOT: "This spot",
    REPORT: "Many boards",
    MAP: "Map of flops",
    COMPARE: "Compare flops",
    THREE_WAY: "Three-way",
}


class ExplorePage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.explorer = Explorer(context, self)
        self.tree = TreeView(self.explorer)
        self._flop_views: list[MapView | CompareView] = []  # each is made when it is first shown
        self.empty = EmptyState(
            "No spot is open",
            "Open a flop from the map, or build a spot of your own, to see why the solver bets.",
            button("Map of flops", lambda: self.show_view(MAP), role="primary"),
            button("Build a spot", lambda: context.navigator.go("build")),
        )
        self._scenarios: tuple[Scenario, ...] = ()
        self._stack = QStackedWidget()
        for view in (self.empty, self.tree):
            self._stack.addWidget(view)
        layout = column(self._header(), (self._stack, 1))
        layout.setContentsMargins(20, 14, 20, 10)
        self.setLayout(layout)
        self._connect()
        self._list_scenarios()
        self.show_view(SPOT)

    @cached_property
    def map(self) -> MapView:
        self._add_flop_view(view := MapView(self.context))
        view.compared.connect(self._compare)
        return view

    @cached_property
    def compare(self) -> CompareView:
        self._add_flop_view(view := CompareView(self.context))
        return view

    @cached_property
    def report(self) -> ReportView:
        self._stack.addWidget(view := ReportView(self.explorer))
        view.opened.connect(self.receive)
        return view

    @cached_property
    def three_way(self) -> "ThreeWayView":
        from trainer.ui.pages.explore.multiway.view import ThreeWayView  # late, so that the page opens sooner

        self._stack.addWidget(view := ThreeWayView(self.context))
        return view

    @property
    def scenario(self) -> Scenario:
        return self._scenarios[self.scenarios.currentIndex()]

    def receive(self, payload: object) -> None:
        if isinstance(payload, SpotLine):
            self.explorer.open(payload)
            if scenario := self.context.library.scenario_of(payload.spot):
                self._list_scenarios(scenario.id)
            if payload.hand is not None:
                self.tree.show_panel("Hands")  # where the reason for its play is
            self.show_view(SPOT)
        elif isinstance(payload, ThreeWayLine):
            self.three_way.open(payload)
            self.show_view(THREE_WAY)

    def entered(self) -> None:
        """With nothing open yet, opens where it was left, or else a flop of the library."""
        self._list_scenarios()
        if self.explorer.walk is None and self.views.value == SPOT and (last := last_place(self.context)):
            self.receive(last.place)
            self.tree.show_panel(last.panel)
            self.show_view(last.view if last.view in _VIEWS else SPOT)
        flops = self.context.library.flops(self.scenario.id)
        if self.explorer.walk is None and self.views.value == SPOT and flops:
            boards, classic = [flop.board for flop in flops], EXAMPLE_FLOPS[0]
            self.open_flop(classic if flop_class(classic) in boards else boards[0])

    def left(self) -> None:
        if self.explorer.walk:
            remember_place(self.context, self.explorer.place, self.views.value, self.tree.panel.title)

    def shut_down(self) -> None:
        self.left()

    def open_flop(self, board: Board) -> None:
        """At the raiser's first decision."""
        scenario = self.scenario
        self.receive(SpotLine(scenario.spot(board), opening_line(bettor_of(scenario.raiser))))

    def show_view(self, name: str) -> None:
        self.views.set_value(name)
        of_spot = name in (SPOT, REPORT)
        walking = of_spot and self.explorer.walk is not None
        self._stack.setCurrentWidget(self.empty if of_spot and not walking else self._view(name))
        self.scenarios.setVisible(name in (MAP, COMPARE))
        if name == THREE_WAY and self.three_way.walker.place is None:
            self.three_way.open_library_flop()
        for part in (self.drill_button, self.build_button):
            part.setVisible(walking and name == SPOT)
        self.export_button.setEnabled(walking or not of_spot)
        self.subtitle.setText(self.explorer.title if walking else "")

    def _view(self, name: str) -> "TreeView | ReportView | MapView | CompareView | ThreeWayView":
        return getattr(self, "tree" if name == SPOT else name)

    def _add_flop_view(self, view: MapView | CompareView) -> None:
        self._flop_views.append(view)
        self._stack.addWidget(view)
        view.opened.connect(self.open_flop)
        view.set_scenario(self.scenario)

    def _header(self) -> QHBoxLayout:
        self.views = Segmented(_VIEWS, "View")
        self.scenarios = describe(QComboBox(), "Scenario", "The game and the action before the flop")
        self.scenarios.setMaxVisibleItems(MOST_SHOWN)
        self.subtitle = ElidedLabel(role="muted")
        self.subtitle.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.drill_button = button("Drill this", self._drill, tip="Answer questions at this decision")
        self.build_button = button("Edit ", tip="Change the tree or the spot, or start a new one here")
        self.changes = ChangeMenu(self.explorer, self)
        self.build_button.setMenu(self.changes)
        self.export_button, self.exports = button("Export "), ExportMenu(self.explorer, self)
        self.export_button.setMenu(self.exports)
        buttons = self.drill_button, self.build_button, self.export_button
        return row(label("Explore ", "title"), self.views, self.scenarios, (self.subtitle, 1), *buttons)

    def _connect(self) -> None:
        self.views.chosen.connect(self.show_view)
        self.scenarios.activated.connect(self._choose_scenario)
        self.exports.aboutToShow.connect(self._offer_exports)
        self.explorer.moved.connect(self._moved)

    def _list_scenarios(self, chosen: str = "") -> None:
        chosen = chosen or self.context.settings.get("explore.scenario", "")
        self._scenarios = self.context.library.scenarios
        ids = [scenario.id for scenario in self._scenarios]
        self.scenarios.clear()
        self.scenarios.addItems([scenario.label for scenario in self._scenarios])
        self.scenarios.setCurrentIndex(ids.index(chosen) if chosen in ids else 0)
        self._choose_scenario()

    def _choose_scenario(self) -> None:
        if self.context.settings.get("explore.scenario", self._scenarios[0].id) != self.scenario.id:
            self.context.settings.set("explore.scenario", self.scenario.id)
        for view in self._flop_views:
            view.set_scenario(self.scenario)

    def _moved(self) -> None:
        walk = self.explorer.walk
        self.drill_button.setEnabled(walk is not None and len(walk.situation.actions) > 1)

    def _compare(self, board: Board) -> None:
        self.compare.add(board)
        self.show_view(COMPARE)

    def _drill(self) -> None:
        place = self.explorer.place
        self.navigator.drill(place.spot, place.line, place.title, place.accuracy)

    def _offer_exports(self) -> None:
        name = self.views.value
        self.exports.offer(self._view(name), self.explorer.node if name == SPOT else None)
