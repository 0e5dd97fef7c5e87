"""The numbers that the solver's details are made of."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from trainer.analysis.advantage.responses import Response, response_of
from trainer.poker.actions import Action, Line, Street
from trainer.poker.cards import Floats, blocked_by, combo_cards
from trainer.solver.solution import Decision
from trainer.study.grading import Question
from trainer.study.reasons.next_cards import worth_on
from trainer.wording.units import DOLLARS, Unit

After = Callable[[Line], Decision | None]  # another decision of the same spot, if it is at hand

TELLING_TIES = 0.05  # the least share of ties that is worth a mention


@dataclass(frozen=True, slots=True)
class Reason:
    """A sentence in plain text, and every number in it."""

    topic: str
    text: str
    figures: Mapping[str, float]
    action: Action | None = None  # the action that the figures are about, if any


class Facts:
    """A question, with the opposing range as this hand sees it: its own cards are removed."""

    def __init__(self, question: Question, after: After | None = None, unit: Unit = DOLLARS) -> None:
        self.question, self.unit = question, unit
        self.decision, self.situation = question.decision, question.situation
        self.board = self.situation.board
        self._after = after
        reach = self.decision.reach[question.player.other] * ~blocked_by(combo_cards(question.hand))
        self.opposing: Floats = reach / reach.sum() if reach.any() else reach
        worth = worth_on(self.board)
        self.worse: Floats = self.opposing * (worth < worth[question.hand])  # as the cards lie now
        self.better: Floats = self.opposing * (worth > worth[question.hand])

    @property
    def ahead(self) -> float:
        return float(self.worse.sum())

    @property
    def ties(self) -> float:
        return 1 - self.ahead - float(self.better.sum())

    @property
    def on_river(self) -> bool:
        return self.situation.street is Street.RIVER

    def reply(self, action: Action) -> Response | None:
        """What the opposing range does against a bet or raise."""
        decision = (
            self._after(self.situation.play(action).line) if self._after and action.aggressive else None
        )
        return response_of(decision) if decision else None
