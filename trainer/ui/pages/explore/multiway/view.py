"""A three-way spot: the line across the top, three ranges side by side, and the hands of the one to act."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QStackedWidget, QWidget

from trainer.analysis.flop_sets import chosen_flops
from trainer.analysis.grid_measures import GridMeasure
from trainer.poker.cards import cards_text
from trainer.poker.flops import flop_class
from trainer.poker.multiway.situation import MultiwaySituation
from trainer.poker.ranges import CELL_COMBOS, CELL_OF_COMBO
from trainer.strategies.preflop.three_way import THREE_WAY_ACCURACY
from trainer.study.explore.tables import NumberTable, three_way_hand_table
from trainer.ui.context import Context
from trainer.ui.navigation import ThreeWayLine
from trainer.ui.pages.explore.multiway.choices_panel import ChoicesPanel
from trainer.ui.pages.explore.multiway.seat_panel import SeatPanel
from trainer.ui.pages.explore.multiway.steps_bar import StepsBar
from trainer.ui.pages.explore.multiway.walker import Walker
from trainer.ui.widgets.basics import ElidedLabel, EmptyState, Segmented, button, column, holding, row
from trainer.ui.widgets.task_bar import TaskBar
from trainer.ui.widgets.three_way_chooser import ThreeWayChooser

_MEASURES = (GridMeasure.STRATEGY, GridMeasure.EQUITY)


class ThreeWayView(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context, self.walker = context, Walker(context, self)
        self.chooser, self.title = ThreeWayChooser(context.three_way_library), ElidedLabel(role="muted")
        self.measures = Segmented({measure: str(measure) for measure in _MEASURES}, "What the grids show")
        self.drill_button = button("Drill this", self._drill, tip="Answer questions at this decision")
        self.edit_button = button("Edit", self._edit, tip="Open this spot in Build")
        self.steps, self.task_bar = StepsBar(self.walker), TaskBar(stoppable=True)
        self.seats = [SeatPanel(self.walker, player) for player in range(3)]
        self.choices = ChoicesPanel(self.walker)
        self.retry = button("Solve", partial(self.walker.step, 0), role="primary")
        self.empty, self._stack = EmptyState("", "", self.retry), QStackedWidget()
        self._solved = holding(column((row(*((seat, 1) for seat in self.seats)), 2), (self.choices, 1)))
        for each in (self.empty, self._solved):
            self._stack.addWidget(each)
        tools = row(self.chooser, (self.title, 1), self.measures, self.drill_button, self.edit_button)
        self.setLayout(column(tools, self.steps, self.task_bar, (self._stack, 1), spacing=6))
        self._connect()

    def open(self, place: ThreeWayLine) -> None:
        scenario = self._context.three_way_library.scenario_of(place.spot)
        self.chooser.refresh(scenario, flop_class(place.spot.board[:3]))
        own = place.title or f"Your spot on {cards_text(place.spot.board)}"
        self.title.setText("" if scenario else own)
        self.walker.open(place)

    def open_library_flop(self) -> None:
        scenario, board = self.chooser.scenario, self.chooser.flop or chosen_flops(1)[0]
        self.open(
            ThreeWayLine(MultiwaySituation.after(scenario.spot(board)), scenario.label, THREE_WAY_ACCURACY)
        )

    def tables(self) -> dict[str, NumberTable]:
        stop = self.walker.stop
        return {"hands": three_way_hand_table(stop.decision)} if stop and stop.decision else {}

    def pictures(self) -> dict[str, QWidget]:
        return {"ranges": self._solved}

    def _connect(self) -> None:
        walker = self.walker
        self.chooser.scenario_chosen.connect(self.open_library_flop)
        self.chooser.flop_chosen.connect(self.open_library_flop)
        self.measures.chosen.connect(self._draw)
        walker.moved.connect(self._draw)
        walker.hand_changed.connect(self._outline)
        walker.waiting.connect(self.task_bar.follow)
        walker.waiting.connect(lambda: self._say("Solving", "Each street is solved when play gets there."))
        for player, seat in enumerate(self.seats):
            seat.grid.pressed.connect(partial(self._choose_cell, player))
        keys = {"Alt+Left": partial(walker.step, -1), "Alt+Right": partial(walker.step, 1)}
        for key, action in (keys | {str(at + 1): partial(self._take, at) for at in range(9)}).items():
            QShortcut(QKeySequence(key), self, action).setContext(Qt.ShortcutContext.WindowShortcut)

    def _draw(self) -> None:
        walker = self.walker
        self.drill_button.setEnabled(walker.place is not None and len(walker.at.actions) > 1)
        self._solved.setEnabled(walker.stop is not None)
        if walker.problem:
            self._say("Not solved", walker.problem)
        elif stop := walker.stop:
            for seat in self.seats:
                seat.show_stop(stop, self.measures.value)
            self.choices.setVisible(stop.decision is not None)
            self.choices.draw()
            self._outline()
            self._stack.setCurrentWidget(self._solved)

    def _say(self, title: str, text: str) -> None:
        self.empty.set_text(title, text)
        self.retry.setVisible(bool(self.walker.problem))
        self._stack.setCurrentWidget(self.empty)

    def _outline(self) -> None:
        place = self.walker.place
        for player, seat in enumerate(self.seats):
            hand = place.hand if place and place.at.actions and place.at.player == player else None
            seat.grid.set_selected(None if hand is None else int(CELL_OF_COMBO[hand]))

    def _choose_cell(self, player: int, cell: int) -> None:
        decision = self.walker.stop.decision if self.walker.stop else None
        if decision and decision.player == player:
            held = [combo for combo in CELL_COMBOS[cell][::-1].tolist() if decision.held[player, combo]]
            self.walker.choose_hand(max(held, key=decision.reach[player].__getitem__, default=None))

    def _take(self, index: int) -> None:
        if self.walker.place and index < len(self.walker.at.actions):
            self.walker.play(self.walker.at.actions[index])

    def _drill(self) -> None:
        if place := self.walker.place:
            self._context.navigator.go("drill", place.drill(place.at.line))

    def _edit(self) -> None:
        self._context.navigator.go("build", self.walker.place)
