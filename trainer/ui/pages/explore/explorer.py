"""Where the user stands in a spot and what they look at. Every panel reads it, and asks it to move."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from trainer.analysis.grid_measures import GridMeasure, GridRequest, measures_at
from trainer.analysis.walk import Walk, Waypoint, node_at, source_line
from trainer.poker.actions import Action, Line, Player, Step
from trainer.poker.betting import Phase
from trainer.poker.cards import Combo
from trainer.poker.errors import InputError
from trainer.poker.ranges import CELL_COMBOS, CELL_OF_COMBO
from trainer.poker.situation import Situation
from trainer.solver.solution import Decision
from trainer.solver.watch import DEFAULT_ACCURACY, Watch
from trainer.study.explore.hand_filter import Condition, HandFilter
from trainer.ui.context import Context
from trainer.ui.navigation import SpotLine
from trainer.ui.notices import error_text
from trainer.ui.tasks import Latest
from trainer.wording.actions import action_label
from trainer.wording.player_names import Names
from trainer.wording.units import Unit


class Explorer(QObject):
    moved = Signal()  # the walk or its node has changed; the node is None while it is being solved
    waiting = Signal(object)  # the Task that finds the node
    view_changed = Signal()  # the player, the measure, the filter or the chosen hand
    pointed = Signal(int)  # the grid cell under the mouse, in any panel; -1 on leaving

    def __init__(self, context: Context, parent: QObject) -> None:
        super().__init__(parent)
        self.context = context
        self.walk: Walk | None = None
        self.node: Waypoint | None = None
        self.problem = ""  # why there is no node, when none is on its way
        self.title, self.accuracy, self.names = "", DEFAULT_ACCURACY, Names()
        self.view = GridRequest(Player.OOP)
        self.filter = HandFilter()
        self.hand: Combo | None = None
        self._finding = Latest(context.tasks, self)
        context.display.changed.connect(self.moved)

    @property
    def place(self) -> SpotLine:
        assert self.walk
        return SpotLine(self.walk.situation.spot, self.walk.situation.line, self.title, self.accuracy)

    def open(self, place: SpotLine) -> None:
        """Raises InputError if the line is not in the spot's tree, and then stays where it was."""
        walk = Walk.start(place.spot, place.line)
        scenario = self.context.library.scenario_of(place.spot)
        self.title = place.title or (scenario.label if scenario else "")
        self.accuracy, self.names, self.hand = place.accuracy, Names.of(scenario), place.hand
        self._move(walk)

    def play(self, step: Step) -> None:
        assert self.walk
        self._move(self.walk.play(step))

    def go_to(self, depth: int) -> None:
        assert self.walk
        self._move(self.walk.to(depth))

    def step(self, steps: int) -> None:
        """Back or forward along the line."""
        if self.walk and 0 <= len(self.walk.situation.line) + steps <= len(self.walk.path):
            self.go_to(len(self.walk.situation.line) + steps)

    def change_card(self, depth: int, card: int) -> None:
        """Deals another card as step `depth` of the line, and keeps the actions after it."""
        assert self.walk
        self._move(self.walk.to(depth).play(card).to(max(depth + 1, len(self.walk.situation.line))))

    def set_view(self, view: GridRequest) -> None:
        if view.player is not self.view.player:
            self.filter = HandFilter()
        self.view = self._allowed(view)
        self.view_changed.emit()

    def set_filter(self, chosen: HandFilter) -> None:
        self.filter = chosen
        self.view_changed.emit()

    def toggle_filter(self, condition: Condition) -> None:
        self.set_filter(self.filter.toggled(condition))

    def choose_hand(self, combo: Combo | None, player: Player | None = None) -> None:
        self.hand = combo
        self.set_view(self.view if player is None else replace(self.view, player=player))

    def choose_cell(self, cell: int) -> None:
        """Chooses the cell's heaviest hand; or none, if it was already chosen or is not in the range."""
        combos = self.combos_in(cell)
        again = self.hand is not None and CELL_OF_COMBO[self.hand] == cell
        assert self.node
        reach = self.node.matchup.reach[self.view.player]
        self.choose_hand(None if again or not combos else max(combos, key=reach.__getitem__))

    def combos_in(self, cell: int) -> list[Combo]:
        """Those of the viewed player's starting range that the board leaves."""
        if self.node is None:
            return []
        situation = self.node.situation
        weights = situation.spot.range_of(self.view.player).without(situation.board).weights
        return [combo for combo in CELL_COMBOS[cell][::-1].tolist() if weights[combo]]

    def ready(self, line: Line) -> Decision | None:
        """Never solves."""
        return self.context.engine.ready(self.place.spot, line, accuracy=self.accuracy)

    def decider(self) -> Callable[[Line, Watch], Decision]:
        """A function for the worker, which solves lines of the spot that is open now."""
        engine, spot, accuracy = self.context.engine, self.place.spot, self.accuracy
        return lambda line, watch: engine.decision(spot, line, accuracy=accuracy, watch=watch)

    @property
    def unit(self) -> Unit:
        return self.context.display.unit.at(self.place.spot.big_blind)

    def action_text(self, situation: Situation, action: Action) -> str:
        return action_label(situation, action, self.unit)

    def _move(self, walk: Walk) -> None:
        self._finding.cancel()
        self.walk, self.node, self.problem, self.filter = walk, None, "", HandFilter()
        situation, line = walk.situation, source_line(walk.situation)
        try:
            source = self.ready(line)
        except InputError as error:  # such as a card that leaves a range no hands
            self._fail(error_text(error))
            return
        if source and situation.phase is Phase.ACT:
            self._arrive(node_at(situation, source))
            return
        decide = self.decider()
        task = self._finding.run(
            lambda watch: node_at(situation, source or decide(line, watch)),
            self._arrive,
            on_error=lambda error: self._fail(error_text(error)),
            on_cancel=self._cancelled,
            light=source is not None,
        )
        self.moved.emit()
        self.waiting.emit(task)

    def _arrive(self, node: Waypoint) -> None:
        self.node = node
        player = node.decision.player if node.decision else self.view.player
        self.view = self._allowed(GridRequest(player, self.view.measure))
        self.moved.emit()

    def _allowed(self, view: GridRequest) -> GridRequest:
        if self.node and view.measure not in measures_at(self.node, view.player):
            return replace(view, measure=GridMeasure.STRATEGY)
        return view

    def _cancelled(self) -> None:
        self._fail("The solve was cancelled.")

    def _fail(self, problem: str) -> None:
        self.problem = problem
        self.moved.emit()
