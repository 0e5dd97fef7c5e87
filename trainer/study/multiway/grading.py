"""One hand at one decision of a spot with named players, and what an answer to it is worth."""

from dataclasses import dataclass

from trainer.poker.actions import Action
from trainer.poker.cards import Combo
from trainer.poker.multiway.situation import MultiwaySituation
from trainer.solver.multiway.solution import MultiwayDecision, MultiwaySolution
from trainer.study.grading import AnyGrade, AnyQuestion, check_hand


@dataclass(frozen=True, slots=True)
class MultiwayQuestion(AnyQuestion):
    """`street` is the solution that owns the decision, and holds the others' replies."""

    decision: MultiwayDecision
    street: MultiwaySolution
    hand: Combo
    scenario: str = ""  # empty for a spot of the user's own
    leeway: float = 0.0

    def __post_init__(self) -> None:
        check_hand(self.situation, self.hand)

    @property
    def situation(self) -> MultiwaySituation:
        return self.decision.situation

    def grade(self, action: Action) -> "MultiwayGrade":
        return MultiwayGrade.of(self, action)


@dataclass(frozen=True, slots=True, kw_only=True)
class MultiwayGrade(AnyGrade):
    """`loss_pct` is in percent of all the chips in the middle."""

    question: MultiwayQuestion
