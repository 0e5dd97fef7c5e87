"""One hand at one decision of a spot with named players, and what an answer to it is worth."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from trainer.poker.actions import Action
from trainer.poker.cards import Combo, Floats, card_text, combo_cards, combo_text
from trainer.poker.errors import InputError
from trainer.poker.multiway.situation import MultiwaySituation
from trainer.solver.multiway.solution import MultiwayDecision, MultiwaySolution
from trainer.study.grading import Verdict, correct_actions, settled_hands, verdict_of


@dataclass(frozen=True, slots=True)
class MultiwayQuestion:
    """`street` is the solution that owns the decision, and holds the others' replies."""

    decision: MultiwayDecision
    street: MultiwaySolution
    hand: Combo
    scenario: str = ""  # empty for a spot of the user's own
    leeway: float = 0.0  # in chips: an answer that loses less is correct

    def __post_init__(self) -> None:
        check_answer(self.situation, self.hand)

    @property
    def situation(self) -> MultiwaySituation:
        return self.decision.situation

    @property
    def actions(self) -> tuple[Action, ...]:
        return self.decision.actions

    @property
    def strategy(self) -> Floats:
        return self.decision.strategy[:, self.hand]

    @property
    def evs(self) -> Floats:
        return self.decision.action_ev[:, self.hand]

    @property
    def equity(self) -> float:
        return float(self.decision.equity[self.decision.player, self.hand])

    @property
    def correct(self) -> NDArray[np.bool_]:
        return correct_actions(self.decision, self.leeway)[:, self.hand]

    @property
    def best(self) -> Action:
        """The action that equilibrium takes most often with this hand."""
        return self.actions[int(self.strategy.argmax())]

    @property
    def trustworthy(self) -> bool:
        return self.decision.reliable and bool(settled_hands(self.decision)[self.hand])

    def grade(self, action: Action) -> "MultiwayGrade":
        check_answer(self.situation, self.hand, action)
        chosen = self.actions.index(action)
        loss = float(self.evs.max() - self.evs[chosen])
        loss_pct = 100 * loss / self.situation.pot
        verdict = Verdict.CORRECT if self.correct[chosen] else verdict_of(loss_pct)
        return MultiwayGrade(self, action, loss, loss_pct, verdict)


@dataclass(frozen=True, slots=True)
class MultiwayGrade:
    """`loss` is raw, in chips, and `loss_pct` is in percent of all the chips in the middle."""

    question: MultiwayQuestion
    action: Action
    loss: float
    loss_pct: float
    verdict: Verdict

    @property
    def correct(self) -> bool:
        return self.verdict is Verdict.CORRECT

    @property
    def loss_bb(self) -> float | None:
        big_blind = self.question.situation.spot.big_blind
        return self.loss / big_blind if big_blind else None


def check_answer(situation: MultiwaySituation, hand: Combo, action: Action | None = None) -> None:
    """Refuses a hand that the player to act cannot hold, or an action that is not on their menu."""
    for card in combo_cards(hand):
        if card in situation.board:
            raise InputError(f"{combo_text(hand)} cannot be held: {card_text(card)} is on the board", "hand")
    if not situation.spot.players[situation.player].hands.weights[hand]:
        raise InputError(f"{combo_text(hand)} is not in the range of {situation.name}, who acts here", "hand")
    if action is not None and action not in situation.actions:
        raise InputError(f"'{action}' is not on the menu here: {situation.what_comes_next()}", "action")
