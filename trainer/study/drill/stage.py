"""What every mode's script works with."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache, partial
from typing import Any

from trainer.poker.actions import Line
from trainer.poker.spot import Spot
from trainer.solver.solution import Decision
from trainer.strategies.preflop.scenarios import Scenario
from trainer.study.drill.chance import Dice
from trainer.study.drill.dealer import Dealer
from trainer.study.drill.matching import Seating, seatings
from trainer.study.drill.mix_roll import SIDES, roll_for
from trainer.study.drill.orders import Pick
from trainer.study.drill.sources import Sources
from trainer.study.drill.spec import DrillSpec
from trainer.study.drill.steps import Ask, Script, Work
from trainer.study.drill.table_picture import TablePicture, table_of
from trainer.study.grading import Question

RECALLED = 16  # decisions kept for the reasons of the latest questions


class OutOfQuestions(Exception):
    """A drill of reviews has none left."""


@dataclass(slots=True)
class Stage:
    spec: DrillSpec
    sources: Sources
    dice: Dice
    ahead: Work | None = None  # a script may leave work here, to be run once while the user thinks
    kept: dict[str, Any] = field(default_factory=dict)  # whatever a script keeps from one deal to the next
    dealer: Dealer = field(init=False)
    _recalled: Callable[[Spot, Line], Decision | None] = field(init=False)

    def __post_init__(self) -> None:
        self.dealer = Dealer(self.spec.as_dealt(), self.sources, self.dice.spawn(1)[0])
        ready = partial(self.sources.engine.ready, accuracy=self.spec.accuracy)
        self._recalled = lru_cache(maxsize=RECALLED)(ready)

    def pick(self) -> Script[Pick]:
        pick = yield from self.dealer.pick()
        if pick is None:
            raise OutOfQuestions
        return pick

    def seatings(self) -> list[Seating]:
        return seatings(
            self.spec.filters, self.sources.library, self.spec.spot, self.sources.is_live(self.spec.game)
        )

    def ready(self, spot: Spot, line: Line) -> Decision | None:
        return self.sources.engine.ready(spot, line, accuracy=self.spec.accuracy)

    def decide(
        self, spot: Spot, line: Line, solving: str, table: TablePicture | None = None
    ) -> Script[Decision]:
        engine, accuracy = self.sources.engine, self.spec.accuracy
        decision: Decision | None = yield Work(lambda _: self.ready(spot, line))
        if decision is None:
            decision = yield Work(
                lambda watch: engine.decision(spot, line, accuracy=accuracy, watch=watch), solving, table
            )
        assert decision
        return decision

    def scenario_of(self, question: Question) -> Scenario | None:
        return next((each for each in self.sources.library.scenarios if each.id == question.scenario), None)

    def table(self, question: Question, *, with_hand: bool = True) -> TablePicture:
        unit = self.sources.unit().at(question.situation.spot.big_blind)
        hand = question.hand if with_hand else None
        return table_of(question.situation, question.player, hand, unit, self.scenario_of(question))

    def ask(self, pick: Pick, heading: str = "") -> Ask:
        question = pick.question
        return Ask(
            question=question,
            after=partial(self._recalled, question.situation.spot),
            scenario=self.scenario_of(question),
            origin=pick.origin,
            review_key=pick.review_key,
            roll=roll_for(question, int(self.dice.integers(SIDES)) + 1) if self.spec.dice else None,
            heading=heading,
            agreed=pick.agreed,
        )
