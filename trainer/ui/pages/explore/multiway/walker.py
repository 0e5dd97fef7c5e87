"""Where the user stands in a three-way spot. The view's parts read it, and ask it to move."""

from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtCore import QObject, Signal

from trainer.analysis.three_ranges import Standings, exact_standings, standings_of
from trainer.poker.actions import Line, Step
from trainer.poker.betting import Phase
from trainer.poker.cards import Combo, Floats, blocked_by
from trainer.poker.multiway.situation import MultiwaySituation
from trainer.poker.watch import Watch
from trainer.solver.multiway.solution import MultiwayDecision, MultiwaySolution
from trainer.ui.compiling import EQUITY, THREE_WAY
from trainer.ui.context import Context
from trainer.ui.navigation import ThreeWayLine
from trainer.ui.notices import error_text
from trainer.ui.tasks import Latest
from trainer.wording.units import Unit


@dataclass(frozen=True, slots=True, eq=False)
class ThreeWayStop:
    """A place in the line, solved. It has a decision if somebody is to act."""

    street: MultiwaySolution
    decision: MultiwayDecision | None
    reach: Floats
    standings: Standings


def _stop_at(context: Context, place: ThreeWayLine, watch: Watch) -> ThreeWayStop:
    engine, at = context.three_way, place.at
    street = engine.solution(at, accuracy=place.accuracy, watch=watch)
    if at.phase is Phase.ACT:
        decision = engine.decision(at, accuracy=place.accuracy, watch=watch)
        return ThreeWayStop(street, decision, decision.reach, standings_of(decision))
    context.compiler.wait(watch, THREE_WAY if len(street.dealt) > 2 else EQUITY)
    reach = street.reach_after(at.line) * ~blocked_by(at.board)
    return ThreeWayStop(street, None, reach, exact_standings(at, street))


def _if_ready(context: Context, place: ThreeWayLine, watch: Watch) -> ThreeWayStop | None:
    """So that what is solved already never waits behind a solve."""
    quick = place.at.phase is Phase.ACT and context.three_way.ready(place.at, accuracy=place.accuracy)
    return _stop_at(context, place, watch) if quick else None


class Walker(QObject):
    moved = Signal()  # the place or its stop has changed; the stop is None while it is being solved
    waiting = Signal(object)  # the Task that solves it
    hand_changed = Signal()

    def __init__(self, context: Context, parent: QObject) -> None:
        super().__init__(parent)
        self.context, self._finding = context, Latest(context.tasks, self)
        self.place: ThreeWayLine | None = None
        self.path: Line = ()  # the line, and what was played beyond it before the user went back
        self.stop: ThreeWayStop | None = None
        self.problem = ""
        context.display.changed.connect(self.moved)

    @property
    def at(self) -> MultiwaySituation:
        assert self.place
        return self.place.at

    @property
    def unit(self) -> Unit:
        return self.context.display.unit.at(self.at.spot.big_blind)

    def open(self, place: ThreeWayLine) -> None:
        self.path = ()
        self._move(place)

    def play(self, step: Step) -> None:
        self._go(self.at.play(step))

    def go_to(self, depth: int) -> None:
        if self.place and 0 <= depth <= len(self.path):
            self._go(MultiwaySituation.after(self.at.spot, self.path[:depth]))

    def step(self, steps: int) -> None:
        if self.place:
            self.go_to(len(self.at.line) + steps)

    def choose_hand(self, hand: Combo | None) -> None:
        assert self.place
        self.place = replace(self.place, hand=hand)
        self.hand_changed.emit()

    def _go(self, at: MultiwaySituation) -> None:
        assert self.place
        self._move(replace(self.place, at=at, hand=None))

    def _move(self, place: ThreeWayLine) -> None:
        self._finding.cancel()
        line = place.at.line
        self.path = self.path if self.path[: len(line)] == line else line
        self.place, self.stop, self.problem = place, None, ""
        self._finding.run(
            partial(_if_ready, self.context, place), self._found, on_error=self._fail, light=True
        )
        self.moved.emit()

    def _found(self, stop: ThreeWayStop | None) -> None:
        assert self.place
        self.stop = stop
        if stop is None:
            task = self._finding.run(
                partial(_stop_at, self.context, self.place),
                self._found,
                on_error=self._fail,
                on_cancel=partial(self._tell, "The solve was cancelled."),
            )
            self.waiting.emit(task)
        self.moved.emit()

    def _fail(self, error: Exception) -> None:
        self._tell(error_text(error))

    def _tell(self, problem: str) -> None:
        self.problem = problem
        self.moved.emit()
