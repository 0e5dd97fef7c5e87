"""A question on order. It is filled on a worker thread: from what is solved already, or else by solving."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum

from trainer.poker.actions import Line
from trainer.poker.errors import InputError, NotSolved
from trainer.poker.spot import Spot
from trainer.solver.solution import Decision
from trainer.solver.watch import Watch
from trainer.study.drill.search import Decide, Wish
from trainer.study.drill.sources import Solves
from trainer.study.grading import Question


class Origin(StrEnum):
    NEW = "new"
    WEAK_AREA = "weak area"
    REVIEW = "review"


@dataclass(frozen=True, slots=True)
class Pick:
    question: Question
    origin: Origin = Origin.NEW
    review_key: str = ""
    vetted: bool = True  # False if the search found nothing that is worth asking in every way
    agreed: bool = False


@dataclass(eq=False, kw_only=True)
class Order:
    find: Callable[[Decide], tuple[Question, bool]]
    engine: Solves
    accuracy: float
    slow: bool  # it needs a solve
    origin: Origin = Origin.NEW
    wish: Wish | None = None  # None for a review
    review_key: str = ""
    outcome: Pick | InputError | None = None

    def fill_quickly(self, watch: Watch) -> None:
        """Never solves or compiles. If it would have to, the order becomes a slow one."""
        try:
            self._fill(self._ready)
        except NotSolved:
            self.slow = True

    def fill(self, watch: Watch) -> None:
        self._fill(lambda spot, line: self.engine.decision(spot, line, accuracy=self.accuracy, watch=watch))

    def _fill(self, decide: Decide) -> None:
        if self.outcome is None:
            try:
                question, vetted = self.find(decide)
                self.outcome = Pick(question, self.origin, self.review_key, vetted)
            except InputError as error:
                self.outcome = error

    def _ready(self, spot: Spot, line: Line) -> Decision:
        decision = self.engine.ready(spot, line, accuracy=self.accuracy)
        if decision is None:
            raise NotSolved
        return decision
